
use builtin;
use str;

set edit:completion:arg-completer[bgtool] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'bgtool'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'bgtool'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand -h 'Print help'
            cand --help 'Print help'
            cand -V 'Print version'
            cand --version 'Print version'
            cand check 'Replay records and report illegal moves, unused dice and wrong results'
            cand analyze 'Rate every decision and roll: PR, blunders and luck, for one match or a season'
            cand hint 'Rank the plays of a position, or say whether to double and take'
            cand rollout 'Settle a close decision by playing each choice out many times'
            cand open 'Open a live board in the browser: try any play, enter a match, play, or practise'
            cand positions 'List every action with its play, pip counts and positions'
            cand summary 'Show each match''s games, results, counts and race'
            cand show 'Draw a position from an ID or from a record, with its pips, IDs and facts'
            cand moves 'List every legal play of a roll, or judge one play'
            cand convert 'Write records in another format; merge, split, choose or anonymize them'
            cand fmt 'Print a .mat or plain record with aligned columns and uniform notation'
            cand fix 'Repair slips of the pen, and print the repairs as a unified diff'
            cand diff 'Compare two records as games, whatever their formats, notation and columns'
            cand stats 'Count an archive''s players and results, test its dice, and list its duplicates'
            cand rules 'List the rules, or explain one with an example'
            cand schema 'Print the JSON Schema of a command''s output, or of the JSON record'
            cand completions 'Print the completions for a shell'
            cand man 'Print the man page of bgtool, or of one command'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'bgtool;check'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --deny 'Treat this rule as an error; `bgtool rules` lists them'
            cand --ignore 'Do not report this rule'
            cand --json 'Short for --format json'
            cand --strict 'Fail on warnings and skipped files too'
            cand -q 'Print nothing on standard output; the exit status tells'
            cand --quiet 'Print nothing on standard output; the exit status tells'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;analyze'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --top 'How many of the worst decisions get a board or a card [default: 5 in a table]'
            cand --min-matches 'Rank only the players with this many matches'
            cand --level 'How far the engine looks'
            cand --player 'Only this player, in any letter case'
            cand --opponent 'Only matches against this player, and only the actions of the other side'
            cand --alias 'Count the player OLD as NEW'
            cand --since 'Only matches dated this day or later'
            cand --until 'Only matches dated this day or earlier'
            cand --match 'Only this match of each file, counting from 1'
            cand --game 'Only this game of each match, counting from 1'
            cand --move 'Only this row of a game, which holds up to two actions'
            cand --index 'Only this action of a game, counting from 1'
            cand --line 'Only the actions on this line of the file'
            cand --action 'Only this kind of action'
            cand --dice 'Only this roll, such as 43 or 4-3'
            cand --away 'Only where the player who acts needs A points and the opponent B; `money` for money play'
            cand --stage 'Only this stage of the game'
            cand --made 'Only where the player who acts holds all these points, such as 5,7 or 4-8'
            cand --opponent-made 'Only where the opponent holds all these points, as the opponent numbers them'
            cand --position 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice'
            cand --min-loss 'Only decisions that lose at least this much: 0.02 for errors, 0.08 for blunders'
            cand --max-loss 'Only decisions that lose at most this much, which leaves out misclicks'
            cand --kind 'Only this kind of decision, error or position. With A,B either will do; if repeated, all must hold'
            cand --json 'Short for --format json'
            cand --all-matches 'List every match in the table, and not only the ten newest'
            cand --ranking 'Rank the players by PR'
            cand --stored 'Report the analysis that an .xg or SGF file holds, and not bgtool''s'
            cand --no-cache 'Neither read nor write cached results'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;hint'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --level 'How far the engine looks'
            cand --top 'The most rows in the table; the other formats list every choice'
            cand --format 'The form of the output'
            cand --play 'A play to look at as closely as the best, such as ''13/9 24/23''; may be repeated'
            cand --decision 'Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --away 'The player needs A points and the opponent B; `money` is without Jacoby rule and beavers'
            cand --cube 'The cube shows N, before any double on offer; on 1 it is centred'
            cand --owner 'Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back'
            cand --set 'Move one of the player''s checkers with no regard to dice, such as 13/9 or off/6'
            cand --set-opponent 'Move one of the opponent''s checkers, as the opponent numbers the points'
            cand --scores 'Also answer at every score to 7-away each'
            cand --rolls 'Also show the 21 next rolls: the player''s own before a roll, else the replies'
            cand --json 'Short for --format json'
            cand --crawford 'It is the Crawford game, and so the cube is on 1'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;rollout'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --trials 'Give every choice exactly N games [default: until the order is settled]'
            cand --seed 'Decides the dice; one seed always gives one result'
            cand --truncate 'Cut each game short after N rolls, and let the search judge the rest'
            cand --format 'The form of the output'
            cand --play 'A play to look at as closely as the best, such as ''13/9 24/23''; may be repeated'
            cand --decision 'Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --away 'The player needs A points and the opponent B; `money` is without Jacoby rule and beavers'
            cand --cube 'The cube shows N, before any double on offer; on 1 it is centred'
            cand --owner 'Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back'
            cand --set 'Move one of the player''s checkers with no regard to dice, such as 13/9 or off/6'
            cand --set-opponent 'Move one of the opponent''s checkers, as the opponent numbers the points'
            cand --json 'Short for --format json'
            cand --crawford 'It is the Crawford game, and so the cube is on 1'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;open'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --port 'The port on this machine [default: any that is free]'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --no-browser 'Only print the address'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;positions'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --player 'Only this player, in any letter case'
            cand --opponent 'Only matches against this player, and only the actions of the other side'
            cand --alias 'Count the player OLD as NEW'
            cand --since 'Only matches dated this day or later'
            cand --until 'Only matches dated this day or earlier'
            cand --match 'Only this match of each file, counting from 1'
            cand --game 'Only this game of each match, counting from 1'
            cand --move 'Only this row of a game, which holds up to two actions'
            cand --index 'Only this action of a game, counting from 1'
            cand --line 'Only the actions on this line of the file'
            cand --action 'Only this kind of action'
            cand --dice 'Only this roll, such as 43 or 4-3'
            cand --away 'Only where the player who acts needs A points and the opponent B; `money` for money play'
            cand --stage 'Only this stage of the game'
            cand --made 'Only where the player who acts holds all these points, such as 5,7 or 4-8'
            cand --opponent-made 'Only where the opponent holds all these points, as the opponent numbers them'
            cand --position 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice'
            cand --json 'Short for --format json'
            cand --facts 'Add each position''s facts: lead, shots, primes, bear-off chances'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;summary'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --player 'Only this player, in any letter case'
            cand --opponent 'Only matches against this player, and only the actions of the other side'
            cand --alias 'Count the player OLD as NEW'
            cand --since 'Only matches dated this day or later'
            cand --until 'Only matches dated this day or earlier'
            cand --match 'Only this match of each file, counting from 1'
            cand --json 'Short for --format json'
            cand --brief 'One line for each match, in a table or in CSV'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;show'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --player 'Only this player, in any letter case'
            cand --opponent 'Only matches against this player, and only the actions of the other side'
            cand --alias 'Count the player OLD as NEW'
            cand --since 'Only matches dated this day or later'
            cand --until 'Only matches dated this day or earlier'
            cand --match 'Only this match of each file, counting from 1'
            cand --game 'Only this game of each match, counting from 1'
            cand --move 'Only this row of a game, which holds up to two actions'
            cand --index 'Only this action of a game, counting from 1'
            cand --line 'Only the actions on this line of the file'
            cand --action 'Only this kind of action'
            cand --dice 'Only this roll, such as 43 or 4-3'
            cand --away 'Only where the player who acts needs A points and the opponent B; `money` for money play'
            cand --stage 'Only this stage of the game'
            cand --made 'Only where the player who acts holds all these points, such as 5,7 or 4-8'
            cand --opponent-made 'Only where the opponent holds all these points, as the opponent numbers them'
            cand --position 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice'
            cand --json 'Short for --format json'
            cand --turn 'Turn the board round in svg and html, so that the other player sits at the bottom'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;moves'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --format 'The form of the output'
            cand --json 'Short for --format json'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'bgtool;convert'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --to 'The format to write [default: by the extension of OUT]'
            cand -o 'Write to this file instead of standard output; if it is also an input, it is first saved as OUT.bak'
            cand --output 'Write to this file instead of standard output; if it is also an input, it is first saved as OUT.bak'
            cand --split 'Write a file for each match into this folder, named by date and players; no file is replaced'
            cand --notation 'How to write plays [default: single for mat, joined for plain and json]'
            cand --player 'Only this player, in any letter case'
            cand --opponent 'Only matches against this player, and only the actions of the other side'
            cand --alias 'Count the player OLD as NEW'
            cand --since 'Only matches dated this day or later'
            cand --until 'Only matches dated this day or earlier'
            cand --match 'Only this match of each file, counting from 1'
            cand --force 'Write a record even if it has errors'
            cand --unique 'Write only the first of the matches that hold the same games'
            cand --anonymize 'Number the players, and drop every comment and every tag that sets no rule'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;fmt'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --notation 'How to write plays [default: single for mat, joined for plain]'
            cand --check 'Only name the files that would change, and exit with 1 if there are any'
            cand -i 'Rewrite the files'
            cand --in-place 'Rewrite the files'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;fix'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand -o 'Write the repaired record to this file; - prints it in place of the diff'
            cand --output 'Write the repaired record to this file; - prints it in place of the diff'
            cand --format 'The form of the output'
            cand -i 'Rewrite the file, and keep the old one as PATH.bak'
            cand --in-place 'Rewrite the file, and keep the old one as PATH.bak'
            cand --interactive 'Show the board and ask wherever no candidate is clearly best'
            cand --json 'Short for --format json'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;diff'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --json 'Short for --format json'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;stats'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --from 'Read this format, whatever the content looks like'
            cand --encoding 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]'
            cand --format 'The form of the output'
            cand --top 'The most rows in a table of players'
            cand --player 'Only this player, in any letter case'
            cand --opponent 'Only matches against this player, and only the actions of the other side'
            cand --alias 'Count the player OLD as NEW'
            cand --since 'Only matches dated this day or later'
            cand --until 'Only matches dated this day or earlier'
            cand --match 'Only this match of each file, counting from 1'
            cand --json 'Short for --format json'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'bgtool;rules'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand --format 'The form of the output'
            cand --json 'Short for --format json'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'bgtool;schema'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'bgtool;completions'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'bgtool;man'= {
            cand -j 'Threads to use [default: one for each core]'
            cand --jobs 'Threads to use [default: one for each core]'
            cand --color 'When to use colour; NO_COLOR also turns it off'
            cand -h 'Print help'
            cand --help 'Print help'
        }
        &'bgtool;help'= {
            cand check 'Replay records and report illegal moves, unused dice and wrong results'
            cand analyze 'Rate every decision and roll: PR, blunders and luck, for one match or a season'
            cand hint 'Rank the plays of a position, or say whether to double and take'
            cand rollout 'Settle a close decision by playing each choice out many times'
            cand open 'Open a live board in the browser: try any play, enter a match, play, or practise'
            cand positions 'List every action with its play, pip counts and positions'
            cand summary 'Show each match''s games, results, counts and race'
            cand show 'Draw a position from an ID or from a record, with its pips, IDs and facts'
            cand moves 'List every legal play of a roll, or judge one play'
            cand convert 'Write records in another format; merge, split, choose or anonymize them'
            cand fmt 'Print a .mat or plain record with aligned columns and uniform notation'
            cand fix 'Repair slips of the pen, and print the repairs as a unified diff'
            cand diff 'Compare two records as games, whatever their formats, notation and columns'
            cand stats 'Count an archive''s players and results, test its dice, and list its duplicates'
            cand rules 'List the rules, or explain one with an example'
            cand schema 'Print the JSON Schema of a command''s output, or of the JSON record'
            cand completions 'Print the completions for a shell'
            cand man 'Print the man page of bgtool, or of one command'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'bgtool;help;check'= {
        }
        &'bgtool;help;analyze'= {
        }
        &'bgtool;help;hint'= {
        }
        &'bgtool;help;rollout'= {
        }
        &'bgtool;help;open'= {
        }
        &'bgtool;help;positions'= {
        }
        &'bgtool;help;summary'= {
        }
        &'bgtool;help;show'= {
        }
        &'bgtool;help;moves'= {
        }
        &'bgtool;help;convert'= {
        }
        &'bgtool;help;fmt'= {
        }
        &'bgtool;help;fix'= {
        }
        &'bgtool;help;diff'= {
        }
        &'bgtool;help;stats'= {
        }
        &'bgtool;help;rules'= {
        }
        &'bgtool;help;schema'= {
        }
        &'bgtool;help;completions'= {
        }
        &'bgtool;help;man'= {
        }
        &'bgtool;help;help'= {
        }
    ]
    $completions[$command]
}
