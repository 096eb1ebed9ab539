package api

import (
	"strings"
	"unicode"
)

// NotificationText makes a body fit for the notifications of a system, named as in GOOS. A body can hold
// a file's name. Linux reads markup in it, and Windows puts it unescaped in XML and, failing that, in a
// PowerShell string. No one escape suits all of those, so their signs give way to ones that look alike.
func NotificationText(body, system string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case r == '<':
			return '‹'
		case r == '>':
			return '›'
		case r == '`':
			return '\''
		case r == '$' && system == "windows":
			return '＄'
		}
		return r
	}, body)
}
