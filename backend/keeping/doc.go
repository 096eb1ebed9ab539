// Package keeping backs up her data, restores it, and erases a customer from it. It decides what a restore keeps,
// which rows are a customer's and what becomes of the safety copies; package store commits the changes to her data.
//
// A backup is staged in the data folder on its way out or in, and is verified there before it is handed over or trusted.
package keeping
