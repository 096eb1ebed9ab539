// Package shop holds the nouns and the coded errors that the rest of Tanda shares. It does no I/O.
//
// The code uses these words in one sense each, and "she" is always the shop's owner:
//
//	row       a row of her spreadsheet
//	line      a row as it is stored
//	order     the lines of one sale; its number is the id that her sheet gives it
//	source    a shop or a till, within which those numbers are unique
//	chunk     the rows that an import commits together: on screen, a tanda
//	reading   how a file's columns, dates and money are read
//	period    how often a source's order numbers restart
//	trace     a hash by which an erased customer's order is recognised
//	sweep     removing erased data from the database's free pages and its safety copies
//	copy      a row that repeats another, and is set aside
//	text      a distinct redacted comment, which many lines may share
//	label     the topic and the tone of a text
//	mention   one thing that a text says: a topic, a tone, perhaps a problem, and its clause
//	problem   something specific that customers complain of
//	batch     the texts that are sent to Claude together
package shop
