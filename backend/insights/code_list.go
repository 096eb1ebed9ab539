package insights

// codeList gives each distinct value a code, which is its place in values. Code 0 is the zero value.
// It only grows, so a copy stays right for the codes that it knows.
type codeList[T comparable] struct {
	values []T
	codes  map[T]int32 // made at the first add
}

func newCodeList[T comparable]() codeList[T] { return codeList[T]{values: make([]T, 1)} }

func (c *codeList[T]) add(value T) int32 {
	if c.codes == nil {
		c.codes = make(map[T]int32, len(c.values))
		for code, known := range c.values {
			c.codes[known] = int32(code)
		}
	}
	code, known := c.codes[value]
	if !known {
		code = int32(len(c.values))
		c.values, c.codes[value] = append(c.values, value), code
	}
	return code
}

// addBytes allocates a string only for a new value.
func addBytes(c *codeList[string], value []byte) int32 {
	if code, known := c.codes[string(value)]; known {
		return code
	}
	return c.add(string(value))
}
