package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/polyloop/polyloop/internal/app/driver"
)

// splitArguments separates the files from the compiler's arguments after "--".
func splitArguments(cmd *cobra.Command, args []string) (files, forCompiler []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

func oneFile(cmd *cobra.Command, args []string) error {
	if files, _ := splitArguments(cmd, args); len(files) > 1 {
		return usageError(cmd, fmt.Errorf("%s takes one file, and got %d", cmd.Name(), len(files)))
	}
	return nil
}

func newRequest(cmd *cobra.Command, args []string) (driver.Request, error) {
	files, forCompiler := splitArguments(cmd, args)
	request := driver.Request{CompilerArguments: forCompiler, Progress: terminalProgress()}
	if project := cmd.Flags().Lookup(projectFlag); project != nil && project.Changed {
		if request.Project = project.Value.String(); request.Project == "" {
			return request, errors.New("-p takes a directory, and got an empty name")
		}
		if len(files) == 0 {
			return request, nil
		}
	}
	if len(files) == 0 && len(forCompiler) > 0 {
		return request, errors.New("no input file before --; write a name that starts with a dash as ./-name")
	}
	if len(files) == 0 {
		return request, errors.New("no input file")
	}
	stdin := cmd.InOrStdin()
	for _, file := range files {
		in := driver.Input{Name: file}
		if file == "-" {
			if stdin == nil {
				return request, errors.New("standard input can be read only once")
			}
			in, stdin = driver.Input{Name: driver.StdinName, Stream: stdin}, nil
		}
		request.Inputs = append(request.Inputs, in)
	}
	return request, nil
}

// scheduleInput returns the schedule that a flag names.
func scheduleInput(cmd *cobra.Command, request driver.Request, flag string) (driver.Input, error) {
	switch name := cmd.Flags().Lookup(flag).Value.String(); {
	case name == "":
		return driver.Input{}, fmt.Errorf("--%s takes a file, and got an empty name", flag)
	case name != "-":
		return driver.Input{Name: name}, nil
	case request.Inputs[0].Stream != nil:
		return driver.Input{}, errors.New("standard input can be read only once")
	}
	return driver.Input{Name: driver.StdinName, Stream: cmd.InOrStdin()}, nil
}
