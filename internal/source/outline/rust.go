package outline

// Rust returns the functions of a text in Rust.
func Rust(text string) []Function {
	ts, _ := scan(text, true)
	ts = ts.paired()
	return ts.items(0, len(ts), false)
}

// items returns the functions between two tokens. They are all generic in a generic impl, and in a trait.
func (ts tokens) items(from, to int, generic bool) (all []Function) {
	for i := from; i < to; i = ts[i].closer + 1 {
		start, text := i, ts[i].text
		if text != "fn" && text != "impl" && text != "trait" && text != "mod" {
			continue
		}
		switch i = ts.find(i, "{", ";"); {
		case ts[i].text != "{":
		case text != "fn":
			all = append(all, ts.items(i+1, ts[i].closer, text == "trait" || ts.takesTypes(start+1))...)
		case isWord(ts.at(start + 1)):
			f := ts.function(ts.at(start+1), start, i)
			f.Generic = generic || ts.takesTypes(start+2)
			for _, t := range ts[start:i] {
				f.Generic = f.Generic || t.text == "impl"
			}
			ts.loopsOfRust(&f, i)
			all = append(all, f)
		}
	}
	return all
}

// takesTypes reports whether a list of parameters opens at i that has more than lifetimes.
func (ts tokens) takesTypes(i int) bool {
	if ts.at(i) != "<" {
		return false
	}
	for end := ts.closingAngle(i); i < end; i++ {
		if isWord(ts.at(i+1)) && ts.at(i) != "'" {
			return true
		}
	}
	return false
}

func (ts tokens) loopsOfRust(f *Function, open int) {
	for i := open; i < ts[open].closer; i++ {
		l, head := Loop{At: ts[i].Place}, i
		switch ts[i].text {
		case "macro_rules":
			i = ts[ts.find(i, "{", "(")].closer
			continue
		case "for":
			if head = ts.find(i, "in", ";"); ts.at(head) != "in" {
				continue
			}
			if head == i+2 && isWord(ts.at(i+1)) && ts.at(i+1) != "_" {
				l.Counter = ts.at(i + 1)
			}
		case "while", "loop":
		default:
			continue
		}
		if body := ts.find(head, "{", ";"); ts.at(body) == "{" {
			l.Body = Span{ts[body].Place, ts[ts[body].closer].Place}
			f.add(l)
		}
	}
}
