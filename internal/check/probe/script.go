package probe

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"github.com/tilefall/tilefall/internal/check/source"
)

// The parser knows no modules, and these lines declare no board.
var moduleLine = source.Pattern(`(?m)^[ \t]*import\s[^;()'"]*['"].*?['"]|^export\s+(default\s)?`)

func scriptCopy(text string) string {
	if strings.HasPrefix(text, "#!") {
		text = "//" + text
	}
	code := text
	for _, at := range moduleLine().FindAllStringIndex(text, -1) {
		code = source.BlankRange(code, at[0], at[1])
	}
	// In a function, a source may await and return at its top level.
	const before = "async function f(){"
	program, err := parser.ParseFile(nil, "", before+code+"\n}", 0, parser.WithDisableSourceMaps)
	if err != nil || len(program.Body) != 1 {
		return ""
	}
	s := &script{editor: editor{text: text}, shift: len(before) + 1, declared: map[string]bool{}}
	s.statements(program.Body[0].(*ast.FunctionDeclaration).Function.Body.List)
	return scriptAgent + s.edited()
}

// A script is JavaScript that is being edited.
type script struct {
	editor
	shift    int    // from an offset to the parser's index
	owner    string // the function that is being edited, with a dot
	returns  bool   // a return here is the owner's, and not a callback's
	declared map[string]bool
}

// start includes the parentheses that the parser leaves out.
func (s *script) start(node ast.Node) int {
	at := int(node.Idx0()) - s.shift
	for before := at; ; at = before {
		if before = len(strings.TrimRight(s.text[:at], " \t\n")) - 1; before < 0 || s.text[before] != '(' {
			return at
		}
	}
}

func (s *script) statements(list []ast.Statement) {
	watches := ""
	for _, statement := range list {
		if _, empty := statement.(*ast.EmptyStatement); empty {
			continue
		}
		at := s.start(statement)
		if strings.HasSuffix(strings.TrimSpace(s.text[:at]), "export") {
			at = strings.LastIndex(s.text[:at], "export")
		}
		s.insert(at, fmt.Sprintf(";%s$probe.at(%d);", watches, s.line(at)))
		watches = s.watches(statement)
		s.walk(statement)
	}
}

// watches returns the calls that watch what a statement declares.
func (s *script) watches(statement ast.Statement) string {
	switch d := statement.(type) {
	case *ast.VariableStatement:
		return s.watchBindings(d.List)
	case *ast.LexicalDeclaration:
		return s.watchBindings(d.List)
	case *ast.ExpressionStatement:
		if set, ok := d.Expression.(*ast.AssignExpression); ok {
			if name, ok := set.Left.(*ast.Identifier); ok && !s.declared[name.Name.String()] {
				return fmt.Sprintf("$probe.watch('%s',()=>%[1]s);", name.Name)
			}
		}
	}
	return ""
}

func (s *script) watchBindings(bindings []*ast.Binding) (calls string) {
	var watch func(node ast.Node)
	watch = func(node ast.Node) {
		if name, ok := node.(*ast.Identifier); ok {
			s.declared[name.Name.String()] = true
			calls += fmt.Sprintf("$probe.watch('%s%s',()=>%[2]s);", s.owner, name.Name)
		} else if _, ok := node.(*ast.ArrayPattern); ok {
			eachChild(node, watch)
		}
	}
	for _, binding := range bindings {
		watch(binding.Target)
	}
	return calls
}

// body marks a statement that may have no braces, in a way that needs no end and keeps a later else in its place.
func (s *script) body(statement ast.Statement) {
	if _, block := statement.(*ast.BlockStatement); statement != nil && !block {
		at := s.start(statement)
		s.insert(at, fmt.Sprintf(" if($probe.at(%d));else ", s.line(at)))
	}
}

func (s *script) walk(node ast.Node) {
	switch n := node.(type) {
	case *ast.BlockStatement:
		s.statements(n.List)
		return
	case *ast.CaseStatement:
		s.statements(n.Consequent)
		return
	case *ast.Binding:
		if name, ok := n.Target.(*ast.Identifier); ok && s.function(n.Initializer, name.Name.String()) {
			return
		}
	case *ast.MethodDefinition:
		if name, ok := n.Key.(*ast.StringLiteral); ok && s.function(n.Body, name.Value.String()) {
			return
		}
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		if s.function(n, "") {
			return
		}
	case *ast.IfStatement:
		s.body(n.Consequent)
		s.body(n.Alternate)
	case *ast.ForStatement:
		if n.Update != nil {
			s.insert(s.start(n.Update), fmt.Sprintf("$probe.at(%d),", s.line(s.start(n))))
		}
		s.body(n.Body)
	case *ast.ForInStatement:
		s.body(n.Body)
	case *ast.ForOfStatement:
		s.body(n.Body)
	case *ast.WhileStatement:
		at := s.start(n)
		s.insert(at+strings.IndexByte(s.text[at:], '(')+1, fmt.Sprintf("$probe.at(%d),", s.line(at)))
		s.body(n.Body)
	case *ast.ReturnStatement:
		if n.Argument != nil && s.returns {
			s.insert(int(n.Return)-s.shift+len("return"), " $probe.result=")
		}
	}
	eachChild(node, s.walk)
}

// function edits a function that has a block. One without a name, such as a callback, counts as part of the function around it.
func (s *script) function(node ast.Node, name string) bool {
	var block *ast.BlockStatement
	var parameters *ast.ParameterList
	switch f := node.(type) {
	case *ast.FunctionLiteral:
		if block, parameters = f.Body, f.ParameterList; f.Name != nil {
			name = f.Name.Name.String()
		}
	case *ast.ArrowFunctionLiteral:
		block, _ = f.Body.(*ast.BlockStatement)
		parameters = f.ParameterList
	}
	if block == nil {
		return false
	}
	defer func(owner string, returns bool) { s.owner, s.returns = owner, returns }(s.owner, s.returns)
	open := int(block.LeftBrace) - s.shift + 1
	if s.returns = name != ""; s.returns {
		s.owner = name + "."
		s.insert(open, fmt.Sprintf("$probe.enter(%d,%q);%stry{", s.line(open), name, s.watchBindings(parameters.List)))
		defer s.insert(int(block.RightBrace)-s.shift, "}finally{$probe.leave()}")
	}
	s.statements(block.List)
	return true
}

// eachChild visits the nodes right below one. The parser has no walker of its own.
func eachChild(node ast.Node, visit func(ast.Node)) {
	var each func(v reflect.Value)
	each = func(v reflect.Value) {
		switch kind := v.Kind(); {
		case kind == reflect.Slice:
			for i := range v.Len() {
				each(v.Index(i))
			}
		case kind == reflect.Struct:
			for i := range v.NumField() {
				// That list repeats the declarations of the body.
				if field := v.Type().Field(i); field.IsExported() && field.Name != "DeclarationList" {
					each(v.Field(i))
				}
			}
		case (kind == reflect.Pointer || kind == reflect.Interface) && !v.IsNil():
			if child, ok := v.Interface().(ast.Node); ok {
				visit(child)
			} else {
				each(v.Elem())
			}
		}
	}
	each(reflect.Indirect(reflect.ValueOf(node)))
}
