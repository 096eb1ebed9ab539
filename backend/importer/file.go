package importer

import "tanda/backend/importer/input"

// File is a spreadsheet on disk or in memory.
type File = input.File

// OnDisk is the file at a path.
func OnDisk(path string) File { return input.OnDisk(path) }

// InMemory is a browser's upload, which must not reach the disk.
func InMemory(name string, content []byte) File { return input.InMemory(name, content) }

// RedactPath gives the form in which an import stores a path.
func RedactPath(path string) string { return input.RedactPath(path) }

// ExpandPath returns the existing paths that a redacted one may stand for.
func ExpandPath(redacted string) []string { return input.ExpandPath(redacted) }
