// Package window shows the screens in a real window, and is the only importer of Wails.
//
// The window is built with the tags desktop, production and, on Linux, webkit2_41. Without them the program
// needs no C compiler and has every command but this one.
package window

// LogName is the file, in the data folder, that keeps the failures of the window.
const LogName = "tanda.log"
