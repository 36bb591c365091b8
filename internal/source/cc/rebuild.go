package cc

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// install replaces the products of the changed units. It takes and returns what goes to standard output.
func (c command) install(units []*unit, output []byte) []byte {
	for _, u := range units {
		switch path := c.product(u.source); {
		case !u.changed() || path == os.DevNull:
		case toStandardOutput(path):
			if u.fault = u.mayReplace(output); u.fault == nil {
				output = u.product
			}
		default:
			u.fault = u.replace(path)
		}
	}
	return output
}

func (u *unit) mayReplace(own []byte) error {
	if name := u.revived(own); name != "" {
		return fmt.Errorf("the new object would need %s, whose calls clang removes", name)
	}
	return nil
}

// replace puts the product in the place of clang's in one step, or not at all.
func (u *unit) replace(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	own, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := u.mayReplace(own); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "polyloop*.tmp")
	if err != nil {
		return err
	}
	_, err = draft.Write(u.product)
	if err = errors.Join(err, draft.Chmod(info.Mode()), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // The first error says more.
	}
	return err
}

// relink links again, with an object in the place of each source.
func (w Wrapper) relink(ctx context.Context, c command, units []*unit) error {
	scratch, err := os.MkdirTemp("", "polyloop")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // The build's result stands either way.
	var objects []string
	threads := c.linksOthers()
	for i, u := range units {
		object := filepath.Join(scratch, fmt.Sprintf("%d-%s", i, withExtension(filepath.Base(u.source.text[0]), ".o")))
		if u.changed() {
			err = os.WriteFile(object, u.product, 0o600)
		} else {
			_, err = w.quietly(ctx, c.alone(u.source, object), nil)
		}
		if err != nil {
			return err
		}
		objects, threads = append(objects, object), threads || u.threads
	}
	arguments := c.linker(objects)
	if w.Threads && threads {
		arguments = append(arguments, openMP)
	}
	_, err = w.quietly(ctx, arguments, nil)
	return err
}
