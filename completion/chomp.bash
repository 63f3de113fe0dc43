# shellcheck shell=bash
# Completion for chomp. The words come from the program's own help.

_chomp() {
  local program=${COMP_WORDS[0]/#\~/$HOME} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=() help words
  if ((COMP_CWORD > 1)); then command=("${COMP_WORDS[1]}"); fi
  if ((COMP_CWORD > 2)) && [[ ${command[0]} == table ]]; then command+=("${COMP_WORDS[2]}"); fi
  help=$("$program" "${command[@]}" --help 2>/dev/null)

  case $previous in
    --format) words=$(sed -n 's/^ *--format FORMAT *//p' <<<"$help" | tr -d ,) ;;
    --level) words="careless casual strong perfect" ;;
    --first) words="you computer" ;;
    --outcome) words="P N" ;;
    --known) words=families ;;
    --by) if [[ ${command[0]} == plot ]]; then words="length openings"; else words="uniform outcome length cells games"; fi ;;
    *)
      if [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-[a-z],\)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
      else
        words=$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p' <<<"$help")
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# Where no word fits, the shell offers files.
complete -o default -F _chomp chomp
