package cli

import (
	"fmt"
	"slices"
	"strconv"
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

// atLeast is a flag that takes a whole number no smaller than least.
func atLeast(target *int, least int) pflag.Value {
	return bounded{target, least}
}

type bounded struct {
	target *int
	least  int
}

func (b bounded) String() string { return strconv.Itoa(*b.target) }
func (b bounded) Type() string   { return "N" }

func (b bounded) Set(value string) (err error) {
	if *b.target, err = strconv.Atoi(value); err != nil || *b.target < b.least {
		return fmt.Errorf("want a whole number from %d up", b.least)
	}
	return nil
}
