package sheet

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
)

var errMissingPart = errors.New("missing part")

// archive holds the parts of a zip, by partKey.
type archive map[string]*zip.File

// partKey ignores case and the direction of slashes, as Excel does.
func partKey(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "/")
}

func openArchive(content Content) (archive, error) {
	reader, err := zip.NewReader(content, content.Size())
	if err != nil {
		return nil, err
	}
	reader.RegisterDecompressor(zip.Deflate, flate.NewReader)
	parts := make(archive, len(reader.File))
	room := uint64(maxUnpacked)
	for _, file := range reader.File {
		if file.UncompressedSize64 > room { // package zip holds a part to the size that it declares
			return nil, tooMuchData()
		}
		room -= file.UncompressedSize64
		parts[partKey(file.Name)] = file
	}
	return parts, nil
}

func (a archive) has(name string) bool { return a[partKey(name)] != nil }

// read hands a part to use. Its checksum is verified when use reads to the end.
func (a archive) read(name string, use func(io.Reader) error) error {
	if !a.has(name) {
		return errMissingPart
	}
	part, err := a[partKey(name)].Open()
	if err != nil {
		return err
	}
	defer part.Close()
	return use(part)
}

// hold is read for a part that stays in memory. One of more than most bytes is refused unread.
func (a archive) hold(name string, most uint64, use func(io.Reader) error) error {
	if a.has(name) && a[partKey(name)].UncompressedSize64 > most {
		return tooMuchData()
	}
	return a.read(name, use)
}

// decode unmarshals a small XML part.
func (a archive) decode(name string, into any) error {
	return a.hold(name, maxIndexPart, func(part io.Reader) error {
		data, err := io.ReadAll(part)
		if err == nil && xml.Unmarshal(data, into) != nil {
			return errMalformed
		}
		return err
	})
}
