// Licences prints, as JSON, the licence of every Go module that is built into Tanda on any system.
// The screens' build runs it from the project's root, for the About view.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// notice has the shape that Vite gives to those of the screens' libraries.
type notice struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Text    string `json:"text"`
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|unlicense)`)

func main() {
	log.SetFlags(0)
	notices, err := gather()
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(notices)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func gather() (notices []notice, err error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	folders := map[module]map[string]bool{{Path: "Go", Version: runtime.Version()}: {strings.TrimSpace(string(goroot)): true}}
	for _, system := range []string{"linux", "windows", "darwin"} {
		if err := addFolders(folders, system); err != nil {
			return nil, err
		}
	}
	for m, used := range folders {
		text, err := readLicences(slices.Sorted(maps.Keys(used)))
		if err != nil {
			return nil, err
		}
		if text == "" {
			return nil, fmt.Errorf("%s has no licence, and so cannot be shipped", m.Path)
		}
		notices = append(notices, notice{m.Path, m.Version, text})
	}
	slices.SortFunc(notices, func(a, b notice) int { return strings.Compare(a.Name, b.Name) })
	return notices, nil
}

// addFolders adds the folder of each package that is used and those above it, since code taken into a module keeps its own licence.
func addFolders(folders map[module]map[string]bool, system string) error {
	list := exec.Command("go", "list", "-e", "-deps", "-json=Dir,Module", "-tags=desktop,production", ".")
	list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+system), os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	for packages := json.NewDecoder(bytes.NewReader(output)); packages.More(); {
		var p struct {
			Dir    string
			Module *module // nil in the standard library
		}
		if err := packages.Decode(&p); err != nil {
			return err
		}
		if p.Module == nil || p.Module.Main {
			continue
		}
		if folders[*p.Module] == nil {
			folders[*p.Module] = map[string]bool{}
		}
		for folder := p.Dir; strings.HasPrefix(folder, p.Module.Dir); folder = filepath.Dir(folder) {
			folders[*p.Module][folder] = true
		}
	}
	return nil
}

func readLicences(folders []string) (string, error) {
	var texts []string
	for _, folder := range folders {
		files, err := os.ReadDir(folder)
		if err != nil {
			return "", err
		}
		for _, file := range files {
			if file.IsDir() || !licenceFile.MatchString(file.Name()) || filepath.Ext(file.Name()) == ".go" {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, strings.TrimSpace(string(text)))
		}
	}
	return strings.Join(slices.Compact(texts), "\n\n"), nil
}
