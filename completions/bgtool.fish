# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_bgtool_global_optspecs
    string join \n j/jobs= color= h/help V/version
end

function __fish_bgtool_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_bgtool_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_bgtool_using_subcommand
    set -l cmd (__fish_bgtool_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c bgtool -n "__fish_bgtool_needs_command" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_needs_command" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_needs_command" -s h -l help -d 'Print help'
complete -c bgtool -n "__fish_bgtool_needs_command" -s V -l version -d 'Print version'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "check" -d 'Replay records and report illegal moves, unused dice and wrong results'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "analyze" -d 'Rate every decision and roll: PR, blunders and luck, for one match or a season'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "hint" -d 'Rank the plays of a position, or say whether to double and take'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "rollout" -d 'Settle a close decision by playing each choice out many times'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "open" -d 'Open a live board in the browser: try any play, enter a match, play, or practise'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "positions" -d 'List every action with its play, pip counts and positions'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "summary" -d 'Show each match\'s games, results, counts and race'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "show" -d 'Draw a position from an ID or from a record, with its pips, IDs and facts'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "moves" -d 'List every legal play of a roll, or judge one play'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "convert" -d 'Write records in another format; merge, split, choose or anonymize them'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "fmt" -d 'Print a .mat or plain record with aligned columns and uniform notation'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "fix" -d 'Repair slips of the pen, and print the repairs as a unified diff'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "diff" -d 'Compare two records as games, whatever their formats, notation and columns'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "stats" -d 'Count an archive\'s players and results, test its dice, and list its duplicates'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "rules" -d 'List the rules, or explain one with an example'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "schema" -d 'Print the JSON Schema of a command\'s output, or of the JSON record'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "completions" -d 'Print the completions for a shell'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "man" -d 'Print the man page of bgtool, or of one command'
complete -c bgtool -n "__fish_bgtool_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l format -d 'The form of the output' -r -f -a "full\t'The source line, the reason, the legal plays and help'
concise\t'path:line:column: severity[rule]: message'
json\t'One document'
jsonl\t'A file a line'
csv\t'A finding a line'
github\t'Annotations for GitHub Actions'"
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l deny -d 'Treat this rule as an error; `bgtool rules` lists them' -r -f -a "unused-die\t''
larger-die\t''
blocked-point\t''
no-checker\t''
enter-first\t''
early-bear-off\t''
bear-off-die\t''
wrong-direction\t''
dice-mismatch\t''
ambiguous-play\t''
opening-double\t''
opening-roll\t''
out-of-turn\t''
play-after-end\t''
cube-owner\t''
cube-value\t''
cube-sequence\t''
cube-limit\t''
crawford-double\t''
wrong-winner\t''
wrong-points\t''
wrong-score\t''
match-over\t''
syntax\t''
hit-mark\t''
recorded-illegal-play\t''
missing-roll\t''
missing-play\t''
omitted-play\t''
dead-cube\t''
unfinished\t''
missing-game\t''
unclear-winner\t''
stray-text\t''
forfeit\t''
missing-row\t''
other-players\t''
match-not-over\t''
unknown-rule\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l ignore -d 'Do not report this rule' -r -f -a "unused-die\t''
larger-die\t''
blocked-point\t''
no-checker\t''
enter-first\t''
early-bear-off\t''
bear-off-die\t''
wrong-direction\t''
dice-mismatch\t''
ambiguous-play\t''
opening-double\t''
opening-roll\t''
out-of-turn\t''
play-after-end\t''
cube-owner\t''
cube-value\t''
cube-sequence\t''
cube-limit\t''
crawford-double\t''
wrong-winner\t''
wrong-points\t''
wrong-score\t''
match-over\t''
syntax\t''
hit-mark\t''
recorded-illegal-play\t''
missing-roll\t''
missing-play\t''
omitted-play\t''
dead-cube\t''
unfinished\t''
missing-game\t''
unclear-winner\t''
stray-text\t''
forfeit\t''
missing-row\t''
other-players\t''
match-not-over\t''
unknown-rule\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -l strict -d 'Fail on warnings and skipped files too'
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -s q -l quiet -d 'Print nothing on standard output; the exit status tells'
complete -c bgtool -n "__fish_bgtool_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''
html\t'A page with the boards, in one file'
sgf\t'The match with its analysis, for GNU Backgammon'
anki\t'The chosen decisions as cards, for Anki to import'
handout\t'The chosen decisions as a page to print, with the answers last'"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l top -d 'How many of the worst decisions get a board or a card [default: 5 in a table]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l min-matches -d 'Rank only the players with this many matches' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l level -d 'How far the engine looks' -r -f -a "quick\t'One roll ahead'
normal\t'Two rolls ahead'
deep\t'Three rolls ahead'
best\t'Short rollouts wherever a choice is close or looks wrong'"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l player -d 'Only this player, in any letter case' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l opponent -d 'Only matches against this player, and only the actions of the other side' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l alias -d 'Count the player OLD as NEW' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l since -d 'Only matches dated this day or later' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l until -d 'Only matches dated this day or earlier' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l match -d 'Only this match of each file, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l game -d 'Only this game of each match, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l move -d 'Only this row of a game, which holds up to two actions' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l index -d 'Only this action of a game, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l line -d 'Only the actions on this line of the file' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l action -d 'Only this kind of action' -r -f -a "roll\t'A roll and its play'
double\t'A double or redouble'
take\t'The cube is accepted'
drop\t'The cube is refused'
beaver\t'A take with an immediate redouble'
raccoon\t'The doubler\'s redouble of a beaver'
resign\t'The game is given up'
setup\t'A position is put on the board'"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l dice -d 'Only this roll, such as 43 or 4-3' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l away -d 'Only where the player who acts needs A points and the opponent B; `money` for money play' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l stage -d 'Only this stage of the game' -r -f -a "contact\t'Some checker has yet to pass an opposing one'
race\t'No contact, and some checker is not home'
bear-off\t'No contact, and every checker is home'"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l made -d 'Only where the player who acts holds all these points, such as 5,7 or 4-8' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l opponent-made -d 'Only where the opponent holds all these points, as the opponent numbers them' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l position -d 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l min-loss -d 'Only decisions that lose at least this much: 0.02 for errors, 0.08 for blunders' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l max-loss -d 'Only decisions that lose at most this much, which leaves out misclicks' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l kind -d 'Only this kind of decision, error or position. With A,B either will do; if repeated, all must hold' -r -f -a "play\t'Checker plays'
cube\t'Chances to double, and answers to a double'
missed-double\t'No double, where a double was right'
wrong-double\t'A double too early, or when too good'
wrong-take\t'A take or beaver, where a pass was right'
wrong-pass\t'A pass, where a take or beaver was right'
missed-beaver\t'A take, where a beaver was right'
wrong-beaver\t'A beaver, where a take was right'
missed-hit\t'The best play hits more checkers'
wrong-hit\t'The best play hits fewer checkers'
missed-anchor\t'The best play makes or keeps a better anchor'
missed-point\t'The best play makes a blocking point'
missed-split\t'The best play splits the back checkers'
wrong-split\t'The best play keeps the back checkers together'
ran-too-soon\t'The best play keeps more checkers back'
stayed-too-long\t'The best play runs a back checker'
too-bold\t'The best play leaves fewer shots'
too-safe\t'The best play leaves more shots'
too-deep\t'The best play buries fewer checkers on the ace and deuce points'
opening\t'Each player\'s first three rolls'
middle-game\t'Contact of no other kind'
blitz\t'An attack on a player who has no anchor'
prime-against-prime\t'Each player has a checker behind a prime'
holding-game\t'A player waits on an anchor for a shot'
back-game\t'A player far behind holds two points in the opponent\'s home board'
race\t'No contact, and some checker is not home'
bear-off\t'No contact, and every checker is home'"
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l all-matches -d 'List every match in the table, and not only the ten newest'
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l ranking -d 'Rank the players by PR'
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l stored -d 'Report the analysis that an .xg or SGF file holds, and not bgtool\'s'
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -l no-cache -d 'Neither read nor write cached results'
complete -c bgtool -n "__fish_bgtool_using_subcommand analyze" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l level -d 'How far the engine looks' -r -f -a "quick\t'One roll ahead'
normal\t'Two rolls ahead'
deep\t'Three rolls ahead'
best\t'Short rollouts wherever a choice is close or looks wrong'"
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l top -d 'The most rows in the table; the other formats list every choice' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l play -d 'A play to look at as closely as the best, such as \'13/9 24/23\'; may be repeated' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l decision -d 'Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l away -d 'The player needs A points and the opponent B; `money` is without Jacoby rule and beavers' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l cube -d 'The cube shows N, before any double on offer; on 1 it is centred' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l owner -d 'Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back' -r -f -a "player\t''
opponent\t''
centre\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l set -d 'Move one of the player\'s checkers with no regard to dice, such as 13/9 or off/6' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l set-opponent -d 'Move one of the opponent\'s checkers, as the opponent numbers the points' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l scores -d 'Also answer at every score to 7-away each'
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l rolls -d 'Also show the 21 next rolls: the player\'s own before a roll, else the replies'
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -l crawford -d 'It is the Crawford game, and so the cube is on 1'
complete -c bgtool -n "__fish_bgtool_using_subcommand hint" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l trials -d 'Give every choice exactly N games [default: until the order is settled]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l seed -d 'Decides the dice; one seed always gives one result' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l truncate -d 'Cut each game short after N rolls, and let the search judge the rest' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l play -d 'A play to look at as closely as the best, such as \'13/9 24/23\'; may be repeated' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l decision -d 'Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l away -d 'The player needs A points and the opponent B; `money` is without Jacoby rule and beavers' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l cube -d 'The cube shows N, before any double on offer; on 1 it is centred' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l owner -d 'Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back' -r -f -a "player\t''
opponent\t''
centre\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l set -d 'Move one of the player\'s checkers with no regard to dice, such as 13/9 or off/6' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l set-opponent -d 'Move one of the opponent\'s checkers, as the opponent numbers the points' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -l crawford -d 'It is the Crawford game, and so the cube is on 1'
complete -c bgtool -n "__fish_bgtool_using_subcommand rollout" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -l port -d 'The port on this machine [default: any that is free]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -l no-browser -d 'Only print the address'
complete -c bgtool -n "__fish_bgtool_using_subcommand open" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l player -d 'Only this player, in any letter case' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l opponent -d 'Only matches against this player, and only the actions of the other side' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l alias -d 'Count the player OLD as NEW' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l since -d 'Only matches dated this day or later' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l until -d 'Only matches dated this day or earlier' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l match -d 'Only this match of each file, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l game -d 'Only this game of each match, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l move -d 'Only this row of a game, which holds up to two actions' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l index -d 'Only this action of a game, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l line -d 'Only the actions on this line of the file' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l action -d 'Only this kind of action' -r -f -a "roll\t'A roll and its play'
double\t'A double or redouble'
take\t'The cube is accepted'
drop\t'The cube is refused'
beaver\t'A take with an immediate redouble'
raccoon\t'The doubler\'s redouble of a beaver'
resign\t'The game is given up'
setup\t'A position is put on the board'"
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l dice -d 'Only this roll, such as 43 or 4-3' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l away -d 'Only where the player who acts needs A points and the opponent B; `money` for money play' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l stage -d 'Only this stage of the game' -r -f -a "contact\t'Some checker has yet to pass an opposing one'
race\t'No contact, and some checker is not home'
bear-off\t'No contact, and every checker is home'"
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l made -d 'Only where the player who acts holds all these points, such as 5,7 or 4-8' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l opponent-made -d 'Only where the opponent holds all these points, as the opponent numbers them' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l position -d 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -l facts -d 'Add each position\'s facts: lead, shots, primes, bear-off chances'
complete -c bgtool -n "__fish_bgtool_using_subcommand positions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''
svg\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l player -d 'Only this player, in any letter case' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l opponent -d 'Only matches against this player, and only the actions of the other side' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l alias -d 'Count the player OLD as NEW' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l since -d 'Only matches dated this day or later' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l until -d 'Only matches dated this day or earlier' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l match -d 'Only this match of each file, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -l brief -d 'One line for each match, in a table or in CSV'
complete -c bgtool -n "__fish_bgtool_using_subcommand summary" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l format -d 'The form of the output' -r -f -a "board\t''
json\t''
svg\t''
html\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l player -d 'Only this player, in any letter case' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l opponent -d 'Only matches against this player, and only the actions of the other side' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l alias -d 'Count the player OLD as NEW' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l since -d 'Only matches dated this day or later' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l until -d 'Only matches dated this day or earlier' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l match -d 'Only this match of each file, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l game -d 'Only this game of each match, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l move -d 'Only this row of a game, which holds up to two actions' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l index -d 'Only this action of a game, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l line -d 'Only the actions on this line of the file' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l action -d 'Only this kind of action' -r -f -a "roll\t'A roll and its play'
double\t'A double or redouble'
take\t'The cube is accepted'
drop\t'The cube is refused'
beaver\t'A take with an immediate redouble'
raccoon\t'The doubler\'s redouble of a beaver'
resign\t'The game is given up'
setup\t'A position is put on the board'"
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l dice -d 'Only this roll, such as 43 or 4-3' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l away -d 'Only where the player who acts needs A points and the opponent B; `money` for money play' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l stage -d 'Only this stage of the game' -r -f -a "contact\t'Some checker has yet to pass an opposing one'
race\t'No contact, and some checker is not home'
bear-off\t'No contact, and every checker is home'"
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l made -d 'Only where the player who acts holds all these points, such as 5,7 or 4-8' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l opponent-made -d 'Only where the opponent holds all these points, as the opponent numbers them' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l position -d 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -l turn -d 'Turn the board round in svg and html, so that the other player sits at the bottom'
complete -c bgtool -n "__fish_bgtool_using_subcommand show" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand moves" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand moves" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand moves" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand moves" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand moves" -s h -l help -d 'Print help'
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l to -d 'The format to write [default: by the extension of OUT]' -r -f -a "mat\t'Two-column match text, which every backgammon program reads'
plain\t'One action a line'
sgf\t'GNU Backgammon\'s Smart Game Format'
json\t'bgtool\'s JSON record'"
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -s o -l output -d 'Write to this file instead of standard output; if it is also an input, it is first saved as OUT.bak' -r -F
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l split -d 'Write a file for each match into this folder, named by date and players; no file is replaced' -r -f -a "(__fish_complete_directories)"
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l notation -d 'How to write plays [default: single for mat, joined for plain and json]' -r -f -a "single\t'One step for each die, which every program reads: 24/18 18/13'
joined\t'A checker\'s steps joined and repeats counted: 24/13, 8/5(2)'"
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l player -d 'Only this player, in any letter case' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l opponent -d 'Only matches against this player, and only the actions of the other side' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l alias -d 'Count the player OLD as NEW' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l since -d 'Only matches dated this day or later' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l until -d 'Only matches dated this day or earlier' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l match -d 'Only this match of each file, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l force -d 'Write a record even if it has errors'
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l unique -d 'Write only the first of the matches that hold the same games'
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -l anonymize -d 'Number the players, and drop every comment and every tag that sets no rule'
complete -c bgtool -n "__fish_bgtool_using_subcommand convert" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -l notation -d 'How to write plays [default: single for mat, joined for plain]' -r -f -a "single\t'One step for each die, which every program reads: 24/18 18/13'
joined\t'A checker\'s steps joined and repeats counted: 24/13, 8/5(2)'"
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -l check -d 'Only name the files that would change, and exit with 1 if there are any'
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -s i -l in-place -d 'Rewrite the files'
complete -c bgtool -n "__fish_bgtool_using_subcommand fmt" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -s o -l output -d 'Write the repaired record to this file; - prints it in place of the diff' -r -F
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -l format -d 'The form of the output' -r -f -a "text\t''
json\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -s i -l in-place -d 'Rewrite the file, and keep the old one as PATH.bak'
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -l interactive -d 'Show the board and ask wherever no candidate is clearly best'
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand fix" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -l format -d 'The form of the output' -r -f -a "text\t''
json\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l from -d 'Read this format, whatever the content looks like' -r -f -a "mat\t'The two-column match text of Jellyfish, saved as .mat or .txt'
plain\t'One action a line, for games typed by hand'
sgf\t'GNU Backgammon\'s Smart Game Format'
xg\t'eXtreme Gammon\'s .xg and .xgp'
json\t'bgtool\'s JSON record'
ids\t'Position IDs in a list, or in text pasted from another program'
gnubg\t'GNU Backgammon\'s text export, with a board for each move'
bgammon\t'The replays of bgammon.org, saved as .match'"
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l encoding -d 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l format -d 'The form of the output' -r -f -a "table\t''
json\t''
jsonl\t''
csv\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l top -d 'The most rows in a table of players' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l player -d 'Only this player, in any letter case' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l opponent -d 'Only matches against this player, and only the actions of the other side' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l alias -d 'Count the player OLD as NEW' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l since -d 'Only matches dated this day or later' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l until -d 'Only matches dated this day or earlier' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l match -d 'Only this match of each file, counting from 1' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c bgtool -n "__fish_bgtool_using_subcommand rules" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand rules" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand rules" -l format -d 'The form of the output' -r -f -a "text\t''
json\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand rules" -l json -d 'Short for --format json'
complete -c bgtool -n "__fish_bgtool_using_subcommand rules" -s h -l help -d 'Print help'
complete -c bgtool -n "__fish_bgtool_using_subcommand schema" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand schema" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand schema" -s h -l help -d 'Print help'
complete -c bgtool -n "__fish_bgtool_using_subcommand completions" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand completions" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand completions" -s h -l help -d 'Print help'
complete -c bgtool -n "__fish_bgtool_using_subcommand man" -s j -l jobs -d 'Threads to use [default: one for each core]' -r
complete -c bgtool -n "__fish_bgtool_using_subcommand man" -l color -d 'When to use colour; NO_COLOR also turns it off' -r -f -a "auto\t''
always\t''
never\t''"
complete -c bgtool -n "__fish_bgtool_using_subcommand man" -s h -l help -d 'Print help'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "check" -d 'Replay records and report illegal moves, unused dice and wrong results'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "analyze" -d 'Rate every decision and roll: PR, blunders and luck, for one match or a season'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "hint" -d 'Rank the plays of a position, or say whether to double and take'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "rollout" -d 'Settle a close decision by playing each choice out many times'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "open" -d 'Open a live board in the browser: try any play, enter a match, play, or practise'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "positions" -d 'List every action with its play, pip counts and positions'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "summary" -d 'Show each match\'s games, results, counts and race'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "show" -d 'Draw a position from an ID or from a record, with its pips, IDs and facts'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "moves" -d 'List every legal play of a roll, or judge one play'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "convert" -d 'Write records in another format; merge, split, choose or anonymize them'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "fmt" -d 'Print a .mat or plain record with aligned columns and uniform notation'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "fix" -d 'Repair slips of the pen, and print the repairs as a unified diff'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "diff" -d 'Compare two records as games, whatever their formats, notation and columns'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "stats" -d 'Count an archive\'s players and results, test its dice, and list its duplicates'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "rules" -d 'List the rules, or explain one with an example'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "schema" -d 'Print the JSON Schema of a command\'s output, or of the JSON record'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "completions" -d 'Print the completions for a shell'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "man" -d 'Print the man page of bgtool, or of one command'
complete -c bgtool -n "__fish_bgtool_using_subcommand help; and not __fish_seen_subcommand_from check analyze hint rollout open positions summary show moves convert fmt fix diff stats rules schema completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
