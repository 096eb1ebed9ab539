// Package keeping keeps her data hers: it backs it up, restores it, and erases a customer from it.
//
// A backup passes through a [store.Draft] both ways, and is verified there before it is handed over or trusted.
package keeping
