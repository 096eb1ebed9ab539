// Package cachefile copies slices between memory and a file with a checksum. It keeps their bytes as they are in
// memory, which makes it as fast as the disk, and means that only the program that wrote a file may read it.
package cachefile

import (
	"bufio"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"os"
)

// ErrDamaged is returned for a file that is not as it was written.
var ErrDamaged = errors.New("the cache is damaged")

// Layout names the contents of a file, in order, with calls to Value, Slice and Strings.
// The same layout both writes and reads a file, so the two cannot disagree.
type Layout func(*Stream)

// Stream is a file that is being written or read. After its first error it does nothing.
type Stream struct {
	writing bool
	file    *bufio.ReadWriter
	left    int64 // bytes yet to be read
	sum     hash.Hash32
	err     error
}

// Unfinished is where the file for path lies until it is whole. A kill may leave it there.
func Unfinished(path string) string { return path + ".new" }

// Write replaces the file at path. It does not wait for the disk, since the checksum shows what a power cut spoils.
func Write(path string, layout Layout) error {
	file, err := os.OpenFile(Unfinished(path), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	s := newStream(file)
	s.writing = true
	layout(s)
	Value(s, new(s.sum.Sum32()))
	err = errors.Join(s.err, s.file.Flush(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}

// Read fills what the layout names. After an error, none of it may be used.
func Read(path string, layout Layout) error {
	return Peek(path, func(s *Stream) {
		layout(s)
		var written uint32
		read := s.sum.Sum32()
		Value(s, &written)
		if s.err == nil && (read != written || s.left != 0) {
			s.err = ErrDamaged
		}
	})
}

// Peek is Read for the start of a file, which it cannot verify.
func Peek(path string, layout Layout) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	s := newStream(file)
	s.left = info.Size()
	layout(s)
	return s.err
}

func newStream(file *os.File) *Stream {
	return &Stream{
		file: bufio.NewReadWriter(bufio.NewReader(file), bufio.NewWriter(file)),
		sum:  crc32.New(crc32.MakeTable(crc32.Castagnoli)),
	}
}

// transfer writes those bytes, or fills them.
func (s *Stream) transfer(memory []byte) {
	switch {
	case s.err != nil:
		return
	case s.writing:
		_, s.err = s.file.Write(memory)
	default:
		_, s.err = io.ReadFull(s.file, memory)
		s.left -= int64(len(memory))
	}
	s.sum.Write(memory)
}
