# shellcheck shell=bash
# Completion for chomp. The program takes the words from its table of commands.

_chomp() {
  mapfile -t COMPREPLY < <("${COMP_WORDS[0]/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

# Where no word fits, the shell offers files.
complete -o default -F _chomp chomp
