// Package shop holds the nouns and the coded errors that the rest of Tanda shares. It does no I/O.
package shop
