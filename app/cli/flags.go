package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// oneOf is a flag that takes only the listed values.
func oneOf[T ~string](target *T, allowed ...T) pflag.Value {
	return choice[T]{target, allowed}
}

type choice[T ~string] struct {
	target  *T
	allowed []T
}

func (c choice[T]) String() string { return string(*c.target) }

func (c choice[T]) Set(value string) error {
	if !slices.Contains(c.allowed, T(value)) {
		return fmt.Errorf("want %s", c.Type())
	}
	*c.target = T(value)
	return nil
}

func (c choice[T]) Type() string {
	names := make([]string, len(c.allowed))
	for i, value := range c.allowed {
		names[i] = string(value)
	}
	return strings.Join(names, "|")
}
