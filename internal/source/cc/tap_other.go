//go:build !linux

package cc

func hasRoom(string) bool { return true }

// watch sends nothing here, so the files are read when clang has ended.
func watch(string, int) (written <-chan string, stop func()) { return nil, func() {} }
