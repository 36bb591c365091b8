package main

import "github.com/spf13/cobra"

// addHelpAndCompletion gives cobra's own commands their examples, and the settings their choices.
func addHelpAndCompletion(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  polyloop help analyze"
		case "completion":
			cmd.Example = "  source <(polyloop completion bash)"
			for _, shell := range cmd.Commands() {
				file := map[string]string{"bash": "polyloop.bash", "zsh": "_polyloop", "fish": "polyloop.fish", "powershell": "polyloop.ps1"}[shell.Name()]
				shell.Example = "  " + shell.CommandPath() + " > " + file
			}
		}
	}
	for flag, choices := range map[string][]string{"color": {"auto", "always", "never"}, "log-level": {"debug", "info", "warn", "error"}} {
		cobra.CheckErr(root.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	}
}
