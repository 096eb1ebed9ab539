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

// partKey forgives exporters their capitals and backslashes, as Excel does.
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

// decode unmarshals a small XML part.
func (a archive) decode(name string, into any) error {
	return a.read(name, func(part io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(part, maxIndexPart+1))
		switch {
		case err != nil:
			return err
		case len(data) > maxIndexPart:
			return tooMuchData()
		case xml.Unmarshal(data, into) != nil:
			return errMalformed
		}
		return nil
	})
}
