package cachefile

import (
	"reflect"
	"unsafe"
)

// Value writes or reads a plain value: a number, a boolean, or a struct of those.
func Value[T any](s *Stream, value *T) {
	s.transfer(bytesOf(unsafe.Slice(value, 1)))
}

// Slice writes or reads a slice of plain values.
func Slice[T any](s *Stream, values *[]T) {
	resize(s, values, int64(unsafe.Sizeof(*new(T))))
	s.transfer(bytesOf(*values))
}

// Strings writes or reads a slice of strings.
func Strings[T ~string](s *Stream, texts *[]T) {
	const smallest = 8 // the length of an empty string
	resize(s, texts, smallest)
	for i, text := range *texts {
		content := []byte(text)
		Slice(s, &content)
		if !s.writing {
			(*texts)[i] = T(content)
		}
	}
}

// resize writes the length of a slice, or reads it and makes the slice. Each value takes at least size bytes
// of the file, so a damaged length cannot ask for much more memory than the file has bytes.
func resize[T any](s *Stream, values *[]T, size int64) {
	length := int64(len(*values))
	Value(s, &length)
	switch {
	case s.writing, s.err != nil:
	case length < 0 || length > s.left/size:
		s.err = ErrDamaged
	default:
		*values = make([]T, length, length+length/64) // with room, so that adding a few values copies none
	}
}

// bytesOf returns the memory of a slice. It panics for a type with pointers, which no file may fill.
// encoding/binary would take reflection for each value of a named type, and cannot set unexported fields.
func bytesOf[T any](values []T) []byte {
	t := reflect.TypeFor[T]()
	if !isPlain(t) {
		panic("cachefile: " + t.String() + " is not plain")
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(t.Size()))
}

func isPlain(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return reflect.Bool <= t.Kind() && t.Kind() <= reflect.Float64
	}
	for field := range t.Fields() {
		if !isPlain(field.Type) {
			return false
		}
	}
	return true
}
