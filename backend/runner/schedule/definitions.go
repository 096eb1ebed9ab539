package schedule

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed launchd.plist task.xml
var definitionFiles embed.FS

var definitions = template.Must(template.ParseFS(definitionFiles, "*"))

// definition fills one of the XML files that describe a job to its scheduler.
func definition(file string, fields map[string]any) (string, error) {
	var text strings.Builder
	err := definitions.ExecuteTemplate(&text, file, fields)
	return text.String(), err
}
