package cc

import (
	"encoding/binary"
	"os"
	"strings"
	"syscall"
)

// hasRoom reports whether a directory can take the IR of a large source. clang fails if it cannot write it.
func hasRoom(directory string) bool {
	const room = 1 << 30
	var system syscall.Statfs_t
	return syscall.Statfs(directory, &system) == nil && float64(system.Bavail)*float64(system.Bsize) >= room
}

// watch sends the names of the first count files that are written and closed in a
// directory. If the system refuses, it sends nothing.
func watch(directory string, count int) (written <-chan string, stop func()) {
	descriptor, err := syscall.InotifyInit1(syscall.IN_CLOEXEC | syscall.IN_NONBLOCK)
	if err != nil {
		return nil, func() {}
	}
	events := os.NewFile(uintptr(descriptor), "inotify")
	stop = func() { _ = events.Close() } // It was only read.
	if _, err := syscall.InotifyAddWatch(descriptor, directory, syscall.IN_CLOSE_WRITE); err != nil {
		return nil, stop
	}
	names := make(chan string, count)
	go func() {
		defer stop() // Closing takes milliseconds, which pass while clang works.
		buffer := make([]byte, 4096)
		for count > 0 {
			n, err := events.Read(buffer)
			if err != nil {
				return
			}
			// The last field of an event is the length of the padded name that follows it.
			for rest := buffer[:n]; len(rest) > 0 && count > 0; {
				const header = syscall.SizeofInotifyEvent
				end := header + int(binary.NativeEndian.Uint32(rest[header-4:]))
				if end > header {
					names <- strings.TrimRight(string(rest[header:end]), "\x00")
					count--
				}
				rest = rest[end:]
			}
		}
	}()
	return names, stop
}
