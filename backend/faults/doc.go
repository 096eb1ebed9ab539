// Package faults holds only tests. They make things go wrong under the whole backend, and then want
// the check to pass and the finished work to give the data of a clean run.
package faults
