# Writes OUTPUT, a man page with the help of each command of PROGRAM.
set(page [=[.TH CHOMP 1 "" "chomp @VERSION@" "User Commands"
.SH NAME
chomp \- an exact solver for the game of Chomp
.SH SYNOPSIS
.B chomp
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Two players bite a chocolate bar.
A bite takes a cell and all below and right of it; whoever must eat the top-left cell loses.
.PP
A position is its row lengths from the top, such as 5,5,3; 8x10 is 8 rows of 10.
A bite is row,column, counted from 1.
A position is N if the player to move wins, and P if not.
Its length counts both players' bites under best play.
.SH COMMANDS
]=])
string(CONFIGURE "${page}" page @ONLY)

function(describe)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "Subcommands:\n(  [^\n]*\n)*" listed "${help}")
  if(listed)
    string(REGEX MATCHALL "\n  [a-z]+" commands "${listed}")
    foreach(command IN LISTS commands)
      string(STRIP ${command} command)
      describe(${ARGN} ${command})
    endforeach()
  else()
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "'" "\\(aq" help "${help}")
    string(REGEX REPLACE "Examples:\n(.*)" ".PP\nExamples:\n.EX\n\\1.EE\n" help "${help}")
    string(REGEX REPLACE " (Excludes|Needs):( [^ \n]+)*" "" help "${help}")
    string(REGEX REPLACE "\n    +" "  " help "${help}")
    string(REGEX REPLACE "\n  ((\\\\-|[A-Z])[^ \n]*( [^ \n]+)*)  +" "\n.TP\n.B \\1\n" help "${help}")
    string(REGEX REPLACE "\n(Usage:|[A-Z][a-z ]+:\n.TP)" "\n.PP\n\\1" help "${help}")
    string(REGEX REPLACE "\n\n+" "\n" help "${help}")
    list(JOIN ARGN " " name)
    string(APPEND page ".SS chomp ${name}\n${help}")
  endif()
  set(page "${page}" PARENT_SCOPE)
endfunction()
describe()

file(WRITE ${OUTPUT} "${page}" [=[.SH EXIT STATUS
0 done; 1 any other failure; 2 bad input or usage; 3 past a limit; 4 a damaged table or a rejected certificate;
130 interrupted.
.SH SEE ALSO
The manual is in share/doc/chomp, under the prefix of this installation.
]=])
