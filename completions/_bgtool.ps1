
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'bgtool' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'bgtool'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'bgtool' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Replay records and report illegal moves, unused dice and wrong results')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Rate every decision and roll: PR, blunders and luck, for one match or a season')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Rank the plays of a position, or say whether to double and take')
            [CompletionResult]::new('rollout', 'rollout', [CompletionResultType]::ParameterValue, 'Settle a close decision by playing each choice out many times')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Open a live board in the browser: try any play, enter a match, play, or practise')
            [CompletionResult]::new('positions', 'positions', [CompletionResultType]::ParameterValue, 'List every action with its play, pip counts and positions')
            [CompletionResult]::new('summary', 'summary', [CompletionResultType]::ParameterValue, 'Show each match''s games, results, counts and race')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Draw a position from an ID or from a record, with its pips, IDs and facts')
            [CompletionResult]::new('moves', 'moves', [CompletionResultType]::ParameterValue, 'List every legal play of a roll, or judge one play')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write records in another format; merge, split, choose or anonymize them')
            [CompletionResult]::new('fmt', 'fmt', [CompletionResultType]::ParameterValue, 'Print a .mat or plain record with aligned columns and uniform notation')
            [CompletionResult]::new('fix', 'fix', [CompletionResultType]::ParameterValue, 'Repair slips of the pen, and print the repairs as a unified diff')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Compare two records as games, whatever their formats, notation and columns')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Count an archive''s players and results, test its dice, and list its duplicates')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'List the rules, or explain one with an example')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print the JSON Schema of a command''s output, or of the JSON record')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completions for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page of bgtool, or of one command')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'bgtool;check' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Treat this rule as an error; `bgtool rules` lists them')
            [CompletionResult]::new('--ignore', '--ignore', [CompletionResultType]::ParameterName, 'Do not report this rule')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Fail on warnings and skipped files too')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Print nothing on standard output; the exit status tells')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Print nothing on standard output; the exit status tells')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;analyze' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'How many of the worst decisions get a board or a card [default: 5 in a table]')
            [CompletionResult]::new('--min-matches', '--min-matches', [CompletionResultType]::ParameterName, 'Rank only the players with this many matches')
            [CompletionResult]::new('--level', '--level', [CompletionResultType]::ParameterName, 'How far the engine looks')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player, in any letter case')
            [CompletionResult]::new('--opponent', '--opponent', [CompletionResultType]::ParameterName, 'Only matches against this player, and only the actions of the other side')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Count the player OLD as NEW')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only matches dated this day or later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only matches dated this day or earlier')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Only this match of each file, counting from 1')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Only this game of each match, counting from 1')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'Only this row of a game, which holds up to two actions')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Only this action of a game, counting from 1')
            [CompletionResult]::new('--line', '--line', [CompletionResultType]::ParameterName, 'Only the actions on this line of the file')
            [CompletionResult]::new('--action', '--action', [CompletionResultType]::ParameterName, 'Only this kind of action')
            [CompletionResult]::new('--dice', '--dice', [CompletionResultType]::ParameterName, 'Only this roll, such as 43 or 4-3')
            [CompletionResult]::new('--away', '--away', [CompletionResultType]::ParameterName, 'Only where the player who acts needs A points and the opponent B; `money` for money play')
            [CompletionResult]::new('--stage', '--stage', [CompletionResultType]::ParameterName, 'Only this stage of the game')
            [CompletionResult]::new('--made', '--made', [CompletionResultType]::ParameterName, 'Only where the player who acts holds all these points, such as 5,7 or 4-8')
            [CompletionResult]::new('--opponent-made', '--opponent-made', [CompletionResultType]::ParameterName, 'Only where the opponent holds all these points, as the opponent numbers them')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice')
            [CompletionResult]::new('--min-loss', '--min-loss', [CompletionResultType]::ParameterName, 'Only decisions that lose at least this much: 0.02 for errors, 0.08 for blunders')
            [CompletionResult]::new('--max-loss', '--max-loss', [CompletionResultType]::ParameterName, 'Only decisions that lose at most this much, which leaves out misclicks')
            [CompletionResult]::new('--kind', '--kind', [CompletionResultType]::ParameterName, 'Only this kind of decision, error or position. With A,B either will do; if repeated, all must hold')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--all-matches', '--all-matches', [CompletionResultType]::ParameterName, 'List every match in the table, and not only the ten newest')
            [CompletionResult]::new('--ranking', '--ranking', [CompletionResultType]::ParameterName, 'Rank the players by PR')
            [CompletionResult]::new('--stored', '--stored', [CompletionResultType]::ParameterName, 'Report the analysis that an .xg or SGF file holds, and not bgtool''s')
            [CompletionResult]::new('--no-cache', '--no-cache', [CompletionResultType]::ParameterName, 'Neither read nor write cached results')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;hint' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--level', '--level', [CompletionResultType]::ParameterName, 'How far the engine looks')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'The most rows in the table; the other formats list every choice')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--play', '--play', [CompletionResultType]::ParameterName, 'A play to look at as closely as the best, such as ''13/9 24/23''; may be repeated')
            [CompletionResult]::new('--decision', '--decision', [CompletionResultType]::ParameterName, 'Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--away', '--away', [CompletionResultType]::ParameterName, 'The player needs A points and the opponent B; `money` is without Jacoby rule and beavers')
            [CompletionResult]::new('--cube', '--cube', [CompletionResultType]::ParameterName, 'The cube shows N, before any double on offer; on 1 it is centred')
            [CompletionResult]::new('--owner', '--owner', [CompletionResultType]::ParameterName, 'Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Move one of the player''s checkers with no regard to dice, such as 13/9 or off/6')
            [CompletionResult]::new('--set-opponent', '--set-opponent', [CompletionResultType]::ParameterName, 'Move one of the opponent''s checkers, as the opponent numbers the points')
            [CompletionResult]::new('--scores', '--scores', [CompletionResultType]::ParameterName, 'Also answer at every score to 7-away each')
            [CompletionResult]::new('--rolls', '--rolls', [CompletionResultType]::ParameterName, 'Also show the 21 next rolls: the player''s own before a roll, else the replies')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--crawford', '--crawford', [CompletionResultType]::ParameterName, 'It is the Crawford game, and so the cube is on 1')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;rollout' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--trials', '--trials', [CompletionResultType]::ParameterName, 'Give every choice exactly N games [default: until the order is settled]')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Decides the dice; one seed always gives one result')
            [CompletionResult]::new('--truncate', '--truncate', [CompletionResultType]::ParameterName, 'Cut each game short after N rolls, and let the search judge the rest')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--play', '--play', [CompletionResultType]::ParameterName, 'A play to look at as closely as the best, such as ''13/9 24/23''; may be repeated')
            [CompletionResult]::new('--decision', '--decision', [CompletionResultType]::ParameterName, 'Which decision of PATH:LINE, from 1 [default: the worst error there, or else the first]')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--away', '--away', [CompletionResultType]::ParameterName, 'The player needs A points and the opponent B; `money` is without Jacoby rule and beavers')
            [CompletionResult]::new('--cube', '--cube', [CompletionResultType]::ParameterName, 'The cube shows N, before any double on offer; on 1 it is centred')
            [CompletionResult]::new('--owner', '--owner', [CompletionResultType]::ParameterName, 'Who holds the cube; that turns a cube on 1 to 2, and `centre` puts it back')
            [CompletionResult]::new('--set', '--set', [CompletionResultType]::ParameterName, 'Move one of the player''s checkers with no regard to dice, such as 13/9 or off/6')
            [CompletionResult]::new('--set-opponent', '--set-opponent', [CompletionResultType]::ParameterName, 'Move one of the opponent''s checkers, as the opponent numbers the points')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--crawford', '--crawford', [CompletionResultType]::ParameterName, 'It is the Crawford game, and so the cube is on 1')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;open' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--port', '--port', [CompletionResultType]::ParameterName, 'The port on this machine [default: any that is free]')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--no-browser', '--no-browser', [CompletionResultType]::ParameterName, 'Only print the address')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;positions' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player, in any letter case')
            [CompletionResult]::new('--opponent', '--opponent', [CompletionResultType]::ParameterName, 'Only matches against this player, and only the actions of the other side')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Count the player OLD as NEW')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only matches dated this day or later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only matches dated this day or earlier')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Only this match of each file, counting from 1')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Only this game of each match, counting from 1')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'Only this row of a game, which holds up to two actions')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Only this action of a game, counting from 1')
            [CompletionResult]::new('--line', '--line', [CompletionResultType]::ParameterName, 'Only the actions on this line of the file')
            [CompletionResult]::new('--action', '--action', [CompletionResultType]::ParameterName, 'Only this kind of action')
            [CompletionResult]::new('--dice', '--dice', [CompletionResultType]::ParameterName, 'Only this roll, such as 43 or 4-3')
            [CompletionResult]::new('--away', '--away', [CompletionResultType]::ParameterName, 'Only where the player who acts needs A points and the opponent B; `money` for money play')
            [CompletionResult]::new('--stage', '--stage', [CompletionResultType]::ParameterName, 'Only this stage of the game')
            [CompletionResult]::new('--made', '--made', [CompletionResultType]::ParameterName, 'Only where the player who acts holds all these points, such as 5,7 or 4-8')
            [CompletionResult]::new('--opponent-made', '--opponent-made', [CompletionResultType]::ParameterName, 'Only where the opponent holds all these points, as the opponent numbers them')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--facts', '--facts', [CompletionResultType]::ParameterName, 'Add each position''s facts: lead, shots, primes, bear-off chances')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;summary' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player, in any letter case')
            [CompletionResult]::new('--opponent', '--opponent', [CompletionResultType]::ParameterName, 'Only matches against this player, and only the actions of the other side')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Count the player OLD as NEW')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only matches dated this day or later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only matches dated this day or earlier')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Only this match of each file, counting from 1')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--brief', '--brief', [CompletionResultType]::ParameterName, 'One line for each match, in a table or in CSV')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;show' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player, in any letter case')
            [CompletionResult]::new('--opponent', '--opponent', [CompletionResultType]::ParameterName, 'Only matches against this player, and only the actions of the other side')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Count the player OLD as NEW')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only matches dated this day or later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only matches dated this day or earlier')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Only this match of each file, counting from 1')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Only this game of each match, counting from 1')
            [CompletionResult]::new('--move', '--move', [CompletionResultType]::ParameterName, 'Only this row of a game, which holds up to two actions')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Only this action of a game, counting from 1')
            [CompletionResult]::new('--line', '--line', [CompletionResultType]::ParameterName, 'Only the actions on this line of the file')
            [CompletionResult]::new('--action', '--action', [CompletionResultType]::ParameterName, 'Only this kind of action')
            [CompletionResult]::new('--dice', '--dice', [CompletionResultType]::ParameterName, 'Only this roll, such as 43 or 4-3')
            [CompletionResult]::new('--away', '--away', [CompletionResultType]::ParameterName, 'Only where the player who acts needs A points and the opponent B; `money` for money play')
            [CompletionResult]::new('--stage', '--stage', [CompletionResultType]::ParameterName, 'Only this stage of the game')
            [CompletionResult]::new('--made', '--made', [CompletionResultType]::ParameterName, 'Only where the player who acts holds all these points, such as 5,7 or 4-8')
            [CompletionResult]::new('--opponent-made', '--opponent-made', [CompletionResultType]::ParameterName, 'Only where the opponent holds all these points, as the opponent numbers them')
            [CompletionResult]::new('--position', '--position', [CompletionResultType]::ParameterName, 'Only the checkers of this XGID, GNU Backgammon ID or `start`, whatever the cube, score and dice')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--turn', '--turn', [CompletionResultType]::ParameterName, 'Turn the board round in svg and html, so that the other player sits at the bottom')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;moves' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'bgtool;convert' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The format to write [default: by the extension of OUT]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file instead of standard output; if it is also an input, it is first saved as OUT.bak')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file instead of standard output; if it is also an input, it is first saved as OUT.bak')
            [CompletionResult]::new('--split', '--split', [CompletionResultType]::ParameterName, 'Write a file for each match into this folder, named by date and players; no file is replaced')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How to write plays [default: single for mat, joined for plain and json]')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player, in any letter case')
            [CompletionResult]::new('--opponent', '--opponent', [CompletionResultType]::ParameterName, 'Only matches against this player, and only the actions of the other side')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Count the player OLD as NEW')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only matches dated this day or later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only matches dated this day or earlier')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Only this match of each file, counting from 1')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Write a record even if it has errors')
            [CompletionResult]::new('--unique', '--unique', [CompletionResultType]::ParameterName, 'Write only the first of the matches that hold the same games')
            [CompletionResult]::new('--anonymize', '--anonymize', [CompletionResultType]::ParameterName, 'Number the players, and drop every comment and every tag that sets no rule')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;fmt' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How to write plays [default: single for mat, joined for plain]')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Only name the files that would change, and exit with 1 if there are any')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Rewrite the files')
            [CompletionResult]::new('--in-place', '--in-place', [CompletionResultType]::ParameterName, 'Rewrite the files')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;fix' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the repaired record to this file; - prints it in place of the diff')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the repaired record to this file; - prints it in place of the diff')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('-i', '-i', [CompletionResultType]::ParameterName, 'Rewrite the file, and keep the old one as PATH.bak')
            [CompletionResult]::new('--in-place', '--in-place', [CompletionResultType]::ParameterName, 'Rewrite the file, and keep the old one as PATH.bak')
            [CompletionResult]::new('--interactive', '--interactive', [CompletionResultType]::ParameterName, 'Show the board and ask wherever no candidate is clearly best')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;diff' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;stats' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Read this format, whatever the content looks like')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The encoding of text, such as windows-1254 or gbk [default: told from the bytes]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--top', '--top', [CompletionResultType]::ParameterName, 'The most rows in a table of players')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this player, in any letter case')
            [CompletionResult]::new('--opponent', '--opponent', [CompletionResultType]::ParameterName, 'Only matches against this player, and only the actions of the other side')
            [CompletionResult]::new('--alias', '--alias', [CompletionResultType]::ParameterName, 'Count the player OLD as NEW')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only matches dated this day or later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'Only matches dated this day or earlier')
            [CompletionResult]::new('--match', '--match', [CompletionResultType]::ParameterName, 'Only this match of each file, counting from 1')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'bgtool;rules' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the output')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'bgtool;schema' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'bgtool;completions' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'bgtool;man' {
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'Threads to use [default: one for each core]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour; NO_COLOR also turns it off')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'bgtool;help' {
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Replay records and report illegal moves, unused dice and wrong results')
            [CompletionResult]::new('analyze', 'analyze', [CompletionResultType]::ParameterValue, 'Rate every decision and roll: PR, blunders and luck, for one match or a season')
            [CompletionResult]::new('hint', 'hint', [CompletionResultType]::ParameterValue, 'Rank the plays of a position, or say whether to double and take')
            [CompletionResult]::new('rollout', 'rollout', [CompletionResultType]::ParameterValue, 'Settle a close decision by playing each choice out many times')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Open a live board in the browser: try any play, enter a match, play, or practise')
            [CompletionResult]::new('positions', 'positions', [CompletionResultType]::ParameterValue, 'List every action with its play, pip counts and positions')
            [CompletionResult]::new('summary', 'summary', [CompletionResultType]::ParameterValue, 'Show each match''s games, results, counts and race')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Draw a position from an ID or from a record, with its pips, IDs and facts')
            [CompletionResult]::new('moves', 'moves', [CompletionResultType]::ParameterValue, 'List every legal play of a roll, or judge one play')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write records in another format; merge, split, choose or anonymize them')
            [CompletionResult]::new('fmt', 'fmt', [CompletionResultType]::ParameterValue, 'Print a .mat or plain record with aligned columns and uniform notation')
            [CompletionResult]::new('fix', 'fix', [CompletionResultType]::ParameterValue, 'Repair slips of the pen, and print the repairs as a unified diff')
            [CompletionResult]::new('diff', 'diff', [CompletionResultType]::ParameterValue, 'Compare two records as games, whatever their formats, notation and columns')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Count an archive''s players and results, test its dice, and list its duplicates')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'List the rules, or explain one with an example')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print the JSON Schema of a command''s output, or of the JSON record')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print the completions for a shell')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the man page of bgtool, or of one command')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'bgtool;help;check' {
            break
        }
        'bgtool;help;analyze' {
            break
        }
        'bgtool;help;hint' {
            break
        }
        'bgtool;help;rollout' {
            break
        }
        'bgtool;help;open' {
            break
        }
        'bgtool;help;positions' {
            break
        }
        'bgtool;help;summary' {
            break
        }
        'bgtool;help;show' {
            break
        }
        'bgtool;help;moves' {
            break
        }
        'bgtool;help;convert' {
            break
        }
        'bgtool;help;fmt' {
            break
        }
        'bgtool;help;fix' {
            break
        }
        'bgtool;help;diff' {
            break
        }
        'bgtool;help;stats' {
            break
        }
        'bgtool;help;rules' {
            break
        }
        'bgtool;help;schema' {
            break
        }
        'bgtool;help;completions' {
            break
        }
        'bgtool;help;man' {
            break
        }
        'bgtool;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
