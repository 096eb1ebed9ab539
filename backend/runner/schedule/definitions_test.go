package schedule

import (
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tanda/backend/shop"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheAgentKeepsPathsAsTheyAre(t *testing.T) {
	j := job{program: "/Applications/Tanda & Co.app/tanda", folder: `/Users/toña/<"pan"> 'dulce' 100% $HOME`}
	text, err := agentPlist(j)
	must(t, err)
	var agent struct {
		Arguments []string `xml:"dict>array>string"`
		Seconds   int      `xml:"dict>integer"`
	}
	must(t, xml.Unmarshal([]byte(text), &agent))
	if want := []string{j.program, "tick", "--scheduled", "--data", j.folder}; !slices.Equal(agent.Arguments, want) || agent.Seconds != 300 {
		t.Errorf("got %+v, want %q every 300 seconds", agent, want)
	}
}

func TestTheTaskRunsOnBatteryWithQuotedPaths(t *testing.T) {
	encoded, err := taskXML(job{program: `C:\Pan & Café\Tanda.exe`, folder: `C:\Toña's\%TEMP% $5\`})
	must(t, err)
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(encoded)
	must(t, err)
	decoder := xml.NewDecoder(strings.NewReader(string(text)))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	type task struct {
		Interval  string `xml:"Triggers>TimeTrigger>Repetition>Interval"`
		NeedsPlug string `xml:"Settings>DisallowStartIfOnBatteries"`
		Stops     string `xml:"Settings>StopIfGoingOnBatteries"`
		Command   string `xml:"Actions>Exec>Command"`
		Arguments string `xml:"Actions>Exec>Arguments"`
	}
	var got task
	must(t, decoder.Decode(&got))
	want := task{"PT5M", "false", "false", `"C:\Pan & Café\Tanda.exe"`, `tick --scheduled --data "C:\Toña's\\"%"TEMP"%" $5\\"`}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestPathsThatCannotWorkAreRefused(t *testing.T) {
	_, percent := taskXML(job{program: `C:\%TEMP%\Tanda.exe`})
	_, translocated := agentPlist(job{program: "/private/var/T/AppTranslocation/1/d/Tanda.app/tanda"})
	for name, err := range map[string]error{
		"a variable in the program": percent,
		"a temporary copy":          translocated,
		"a line feed":               job{folder: "/pan\ndulce"}.check(),
		"a carriage return":         job{program: "/pan\r/tanda"}.check(),
	} {
		if shop.CodeOf(err) != shop.Refused {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheConsoleTwinSchedulesTheWindowTwin(t *testing.T) {
	folder := t.TempDir()
	console, window, other := filepath.Join(folder, "tanda-cli.exe"), filepath.Join(folder, "Tanda.exe"), filepath.Join(folder, "other.exe")
	if got := withoutConsole(console); got != console {
		t.Errorf("alone, it schedules %s", got)
	}
	must(t, os.WriteFile(window, nil, 0o600))
	if got, want := []string{withoutConsole(console), withoutConsole(other)}, []string{window, other}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheBusAddressOutlastsALogin(t *testing.T) {
	for current, want := range map[string]string{"unix:path=/pan/bus,guid=0f": "unix:path=/pan/bus", "": "unix:path=/run/user/*/bus"} {
		t.Setenv(busVariable, current)
		if matches, _ := filepath.Match(want, sessionBus()); !matches {
			t.Errorf("from %q: %q, want %q", current, sessionBus(), want)
		}
	}
}
