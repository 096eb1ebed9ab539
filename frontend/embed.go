// Package frontend holds the built screens.
package frontend

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var built embed.FS

// Icon is the app's icon, as SVG.
//
//go:embed public/icon.svg
var Icon []byte

// Screens returns what "npm run build" left in dist. On a clean checkout it has no index.html.
func Screens() fs.FS {
	screens, _ := fs.Sub(built, "dist") // fails only for an invalid name
	return screens
}
