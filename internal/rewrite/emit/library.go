package emit

import (
	"strings"

	"github.com/polyloop/polyloop/ir"
)

// A library writes the calls that new code makes of C's library, of OpenMP's and of intrinsics.
type library struct {
	fn *ir.Function // the one that is rewritten
	// called says that a function of C or of OpenMP is.
	called bool
	// errno is nil unless the nest's own calls may set it.
	errno *errnoKeeper
}

// declare returns the declaration of a function. It adds none once the rewrite is refused.
func (l *library) declare(c *cursor, name string, sig *ir.Type) *ir.Function {
	if c.err == nil {
		f, err := l.fn.Module.Declare(name, sig)
		if err == nil && name != l.fn.Name && f.Linkage() != "internal" {
			return f
		}
		c.refuse(refusalOf(NameTaken, name))
	}
	return ir.NewFunction(l.fn.Module, name, sig)
}

// dropPromises removes the attributes of the rewritten function that the calls make untrue.
func (l *library) dropPromises() {
	if l.called {
		l.fn.Attrs = l.fn.Attrs.Without("memory", "argmemonly", "readnone", "readonly", "writeonly", "nofree", "nosync", "speculatable")
	}
}

// errnoFunction names the function of the target's C library that returns the address of errno, or is "".
func errnoFunction(m *ir.Module) string {
	for _, system := range [][2]string{
		{"android", "__errno"}, {"linux", "__errno_location"}, {"apple", "__error"}, {"freebsd", "__error"},
		{"netbsd", "__errno"}, {"openbsd", "__errno"}, {"cygwin", "__errno"}, {"cygnus", "__errno"}, {"windows", "_errno"},
		{"mingw", "_errno"}, {"solaris", "___errno"}, {"fuchsia", "__errno_location"}, {"aix", "_Errno"},
	} {
		if strings.Contains(m.Triple, system[0]) {
			return system[1]
		}
	}
	return ""
}

// isPresent reports whether new code may call the C library. IR that names no target is for the host.
func (l *library) isPresent() bool {
	m := l.fn.Module
	malloc := m.Function("malloc")
	return (m.Triple == "" || errnoFunction(m) != "") && !l.fn.Attrs.Has("no-builtins") && (malloc == nil || malloc.IsDeclaration())
}

// keepErrno writes calls that may change errno, and then puts its value back.
func (l *library) keepErrno(c *cursor, calls func()) {
	name := errnoFunction(l.fn.Module)
	if name == "" {
		calls()
		return
	}
	address := l.call(c, name, ir.Ptr)
	saved := c.Load(ir.I32, address, 0)
	calls()
	// LLVM takes malloc to leave errno alone, and would drop plain accesses.
	saved.Flags, c.Store(saved, address, 0).Flags = ir.Volatile, ir.Volatile
}

// call calls a function of C's library or of OpenMP's, by the target's conventions.
func (l *library) call(c *cursor, name string, result *ir.Type, args ...ir.Value) *ir.Instr {
	l.called = true
	p, _ := processorOf(l.fn)
	extension := func(t *ir.Type) ir.Attrs {
		if t == ir.I32 && p.extendsInts {
			return ir.NewAttrs("signext")
		}
		return nil
	}
	params := typesOf(args)
	if name == forkCall {
		params = params[:forkFixed]
	}
	sig := ir.FuncType(result, params, name == forkCall)
	declaration := ir.NewFunction(l.fn.Module, name, sig)
	callSite := &ir.CallSite{Sig: sig, Prefix: extension(result), Attrs: ir.NewAttrs("nounwind")}
	declaration.Prefix = callSite.Prefix
	for i, t := range params {
		declaration.Params[i].Attrs, callSite.ArgAttrs = extension(t), append(callSite.ArgAttrs, extension(t))
	}
	if c.err == nil {
		_ = l.fn.Module.Add(declaration) // If the name is taken, declare checks by what.
	}
	call := c.Call(l.declare(c, name, sig), args...)
	call.Call = callSite
	return call
}
