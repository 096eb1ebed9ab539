package typescript

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
)

// source is what a package's files say of its types.
type source struct {
	docs      map[string]string   // by "Type" and "Type.Field"
	constants map[string][]string // the string constants of each type
}

func (w *writer) sourceOf(t reflect.Type) source {
	if known, ok := w.sources[t.PkgPath()]; ok || t.PkgPath() == "" {
		return known
	}
	folder, ours := strings.CutPrefix(t.PkgPath(), w.Module+"/")
	if !ours {
		w.fail("%v is from another module: give its TypeScript in Fixed", t)
	}
	found := source{docs: map[string]string{}, constants: map[string][]string{}}
	paths, _ := filepath.Glob(filepath.Join(w.Root, folder, "*.go")) // fails only for a bad pattern
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			w.fail("%w", err)
			continue
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok {
				found.add(group)
			}
		}
	}
	w.sources[t.PkgPath()] = found
	return found
}

func (s source) add(group *ast.GenDecl) {
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.addType(spec, group.Doc.Text())
		case *ast.ValueSpec:
			if group.Tok == token.CONST {
				s.addConstants(spec)
			}
		}
	}
}

func (s source) addType(spec *ast.TypeSpec, doc string) {
	s.docs[spec.Name.Name] = doc
	structure, ok := spec.Type.(*ast.StructType)
	if !ok {
		return
	}
	for _, field := range structure.Fields.List {
		for _, name := range field.Names {
			s.docs[spec.Name.Name+"."+name.Name] = field.Doc.Text() + field.Comment.Text()
		}
	}
}

func (s source) addConstants(spec *ast.ValueSpec) {
	kind, typed := spec.Type.(*ast.Ident)
	for _, value := range spec.Values {
		if literal, ok := value.(*ast.BasicLit); ok && typed && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value) // the parser has accepted it
			s.constants[kind.Name] = append(s.constants[kind.Name], text)
		}
	}
}
