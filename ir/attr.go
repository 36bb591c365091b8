package ir

import (
	"slices"
	"strconv"
	"strings"
)

// Attr is one attribute as LLVM spells it, such as noalias, align 8,
// dereferenceable(16) or "key"="value", or else a reference to a group.
type Attr struct {
	Text  string
	Group *AttrGroup
}

// AttrGroup is a numbered set of attributes that functions and calls share. It never changes.
type AttrGroup struct {
	ID    int
	Attrs Attrs
}

// Attrs is a list of attributes. Its queries look into groups, and take keys without quotes.
type Attrs []Attr

// NewAttrs returns the attributes with these spellings.
func NewAttrs(texts ...string) Attrs {
	attrs := make(Attrs, len(texts))
	for i, t := range texts {
		attrs[i].Text = t
	}
	return attrs
}

// value returns what follows the key, if the attribute has that key.
func (a Attr) value(key string) (string, bool) {
	text, quoted := strings.CutPrefix(a.Text, `"`)
	rest, ok := strings.CutPrefix(text, key)
	if ok && quoted {
		rest, ok = strings.CutPrefix(rest, `"`)
	}
	if !ok || rest != "" && !strings.Contains("(= \t\r\n", rest[:1]) {
		return "", false
	}
	rest = strings.TrimLeft(rest, "= \t\r\n")
	if strings.HasPrefix(rest, "(") {
		return strings.TrimSpace(strings.TrimSuffix(rest[1:], ")")), true
	}
	return Unquote(rest), true
}

// Get returns the argument of the attribute key, without parentheses or quotes.
func (as Attrs) Get(key string) (string, bool) {
	for _, a := range as {
		if a.Group != nil {
			if v, ok := a.Group.Attrs.Get(key); ok {
				return v, true
			}
		} else if v, ok := a.value(key); ok {
			return v, true
		}
	}
	return "", false
}

// Has reports whether the attribute key is present.
func (as Attrs) Has(key string) bool {
	_, ok := as.Get(key)
	return ok
}

// Int returns the numeric argument of an attribute such as dereferenceable or align.
func (as Attrs) Int(key string) (int64, bool) {
	v, _ := as.Get(key)
	n, err := strconv.ParseInt(v, 10, 64)
	return n, err == nil
}

// Without returns a new list that lacks the given keys. Groups are spelled out in it.
func (as Attrs) Without(keys ...string) Attrs {
	var out Attrs
	for _, a := range as {
		switch {
		case a.Group != nil:
			for _, member := range a.Group.Attrs.Without(keys...) {
				out = append(out, member.outsideGroup())
			}
		case !slices.ContainsFunc(keys, Attrs{a}.Has):
			out = append(out, a)
		}
	}
	return out
}

// outsideGroup respells the two attributes that a group writes with "=".
func (a Attr) outsideGroup() Attr {
	if n, ok := a.value("alignstack"); ok {
		return Attr{Text: "alignstack(" + n + ")"}
	}
	if n, ok := a.value("align"); ok {
		return Attr{Text: "align " + n}
	}
	return a
}

// NoCapture reports whether a pointer with these attributes is not captured, in either spelling.
func (as Attrs) NoCapture() bool {
	v, _ := as.Get("captures")
	return v == "none" || as.Has("nocapture")
}

// String spells the attributes, with spaces between them.
func (as Attrs) String() string {
	parts := make([]string, len(as))
	for i, a := range as {
		if parts[i] = a.Text; a.Group != nil {
			parts[i] = "#" + strconv.Itoa(a.Group.ID)
		}
	}
	return strings.Join(parts, " ")
}

// Access is a set of ways to touch memory.
type Access uint8

// The sets of accesses.
const (
	NoAccess Access = iota
	Read
	Write
	ReadWrite
)

// Effects bounds what an operation does to each class of memory.
type Effects struct {
	Arg          Access // through pointer operands
	Inaccessible Access // memory that the module cannot name
	Other        Access // all else, errno included
}

// Any returns the accesses to memory of any class.
func (e Effects) Any() Access { return e.Arg | e.Inaccessible | e.Other }

func (e Effects) meet(f Effects) Effects {
	return Effects{e.Arg & f.Arg, e.Inaccessible & f.Inaccessible, e.Other & f.Other}
}

func everywhere(a Access) Effects { return Effects{a, a, a} }

// access returns what readnone, readonly and writeonly leave possible.
func (as Attrs) access() Access {
	a := ReadWrite
	if as.Has("readnone") {
		return NoAccess
	}
	if as.Has("readonly") {
		a &^= Write
	}
	if as.Has("writeonly") {
		a &^= Read
	}
	return a
}

// Effects returns what function attributes allow, from memory(...) or the older keywords.
func (as Attrs) Effects() Effects {
	if spec, ok := as.Get("memory"); ok {
		return parseEffects(spec)
	}
	e := everywhere(as.access())
	switch {
	case as.Has("argmemonly"):
		e.Inaccessible, e.Other = NoAccess, NoAccess
	case as.Has("inaccessiblememonly"):
		e.Arg, e.Other = NoAccess, NoAccess
	case as.Has("inaccessiblemem_or_argmemonly"):
		e.Other = NoAccess
	}
	return e
}

func parseEffects(spec string) Effects {
	var e Effects
	for entry := range strings.SplitSeq(spec, ",") {
		class, word, named := strings.Cut(entry, ":")
		if !named {
			word = class
		}
		a := ReadWrite
		if i := slices.Index([]string{"none", "read", "write"}, strings.TrimSpace(word)); i >= 0 {
			a = Access(i)
		}
		switch class = strings.TrimSpace(class); {
		case !named:
			e = everywhere(a)
		case class == "argmem":
			e.Arg = a
		case class == "inaccessiblemem":
			e.Inaccessible = a
		default:
			e.Other |= a
		}
	}
	return e
}
