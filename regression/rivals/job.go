package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// A job is some commands, each a program with its arguments.
type job [][]string

// A cost has the CPU time of commands and of the processes that they wait for, and the time on the clock.
type cost struct{ cpu, elapsed time.Duration }

func (c cost) plus(d cost) cost { return cost{c.cpu + d.cpu, c.elapsed + d.elapsed} }

func (j job) run(input string) (total cost, err error) {
	var text []byte
	if input != "" {
		if text, err = os.ReadFile(input); err != nil {
			return total, err
		}
	}
	for _, words := range j {
		var diagnostics bytes.Buffer
		command := exec.Command(words[0], words[1:]...)
		command.Stdin, command.Stderr, command.Env = bytes.NewReader(text), &diagnostics, append(os.Environ(), "GOMAXPROCS=1")
		began := time.Now()
		if err := command.Run(); err != nil {
			return total, fmt.Errorf("%s%s: %w", &diagnostics, words[0], err)
		}
		total = total.plus(cost{command.ProcessState.UserTime() + command.ProcessState.SystemTime(), time.Since(began)})
	}
	return total, nil
}
