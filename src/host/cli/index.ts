import { setFlagsFromString } from 'node:v8'
import { Command, InvalidArgumentError, Option } from 'commander'
import { version } from '../../../package.json'
import { asRefusal } from '../calls/answer'
import type { OpenOptions } from './open'
import './output'

function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    if (!/^[-+]?\d+$/.test(typed) || Number(typed) < min || Number(typed) > max)
      throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
    return Number(typed)
  }
}

const audience = (standard: string): Option =>
  new Option('--audience <who>', 'whose edition').choices(['gm', 'players']).default(standard)

const seat = (does: string): Option => new Option('--seat <id>', does).conflicts('audience')

/**
 * The command line. `openDesktop` resolves once the app has closed, or gives the reason why it cannot open here.
 * Each action loads only what it needs, to start quickly.
 */
export async function cli(
  argv: string[],
  pages: string,
  openDesktop: (file: string | null) => Promise<string | null>,
): Promise<void> {
  const program = new Command('cresset')
    .description('A GM screen for tabletop sorcery.')
    .version(version)
    .enablePositionalOptions()
  program
    .argument('[file]', 'a campaign to open, made if it is new')
    .option('--browser', 'serve the screens to a browser, in place of the desktop app')
    .option('--no-open', 'serve the browser edition without opening a browser')
    .option('--port <n>', 'the browser edition’s port; 0 picks a free one', wholeNumber(0, 65_535))
    .option('--seats', 'serve a seat for each player’s character too, and print their addresses')
    .option('--demo <system>', 'start from a game’s demo campaign')
    .action(async (file: string | undefined, options: OpenOptions) => {
      // Left alone, V8 lets garbage grow to twice the host's memory. Set before loading, which would grow the young space.
      setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=25')
      await (await import('./open')).open(file, options, pages, openDesktop)
    })
  program
    .command('run <file>')
    .description('read one JSON command a line from standard input, and print one answer a line')
    .action(async (file: string) => (await import('./run')).run(file))
  program
    .command('show <file>')
    .description('print the view as JSON')
    .addOption(audience('gm'))
    .addOption(seat('what that character’s seat is sent'))
    .action(async (file: string, options: { audience: string; seat?: string }) =>
      (await import('./print')).show(file, options),
    )
  program
    .command('export <file>')
    .description('print the log')
    .option('--format <format>', 'markdown, discord, mediawiki, html, csv or json', 'markdown')
    .addOption(audience('players'))
    .addOption(seat('the edition for that character’s player'))
    .option('--session <n>', 'only this game session; may be given again', (typed, all: number[] = []) => [
      ...all,
      wholeNumber(1, 1e6)(typed),
    ])
    .option('--book <id>', 'one of a game’s books, in place of the sessions')
    .option('--sorcerer <id>', 'only this sorcerer’s part of the book')
    .option('--story', 'the story alone, without the arithmetic')
    .option('--wiki-links', 'in Markdown, write sorcerers as [[links]]')
    .action(async (file: string, { session, ...rest }: { session?: number[] }) =>
      (await import('./print')).printLog(file, { ...rest, sessions: session }),
    )
  program
    .command('tables <source>')
    .description('print the random tables found in a file')
    .action(async (source: string) => (await import('./sources')).printTables(source))
  for (const what of ['foe', 'spell'] as const)
    program
      .command(`${what}s <source>`)
      .description(`print the ${what}s found in a file`)
      .action(async (source: string) => (await import('./sources')).printRecords(source, what))
  program
    .command('calendar <source>')
    .description('print what a calendar file says of its own today')
    .option('--plus <days>', 'of so many days later, or earlier', wholeNumber(-100_000_000, 100_000_000), 0)
    .action(async (source: string, { plus }: { plus: number }) =>
      (await import('./sources')).printCalendar(source, plus),
    )
  program
    .command('game <source>')
    .description('check a game file, and print its problems')
    .action(async (source: string) => (await import('./sources')).printGame(source))
  program
    .command('schema')
    .description('print the JSON Schema of all commands')
    .action(async () => (await import('./print')).printSchema())

  try {
    await program.parseAsync(argv, { from: 'user' })
  } catch (fault) {
    console.error(asRefusal(fault).message)
    process.exitCode = 1
  }
}
