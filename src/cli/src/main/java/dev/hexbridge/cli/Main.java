package dev.hexbridge.cli;

import dev.hexbridge.cli.gtp.GtpCommand;
import dev.hexbridge.cli.match.MatchCommand;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Tokens;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command. Bad input ends with a message and status 2, any other failure with 1. */
@Command(
    name = "hexbridge",
    description = "An engine and solver for the board game Hex.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"", "`hexbridge serve` starts the HTTP service. Every command takes --help."})
public final class Main implements StandardInput {
  private static final List<Class<?>> COMMANDS =
      List.of(
          MoveCommand.class,
          EvaluateCommand.class,
          SolveCommand.class,
          PuzzlesCommand.class,
          AnalyzeCommand.class,
          ReviewCommand.class,
          ConvertCommand.class,
          GtpCommand.class,
          MatchCommand.class,
          BookCommand.class,
          BenchCommand.class,
          TrainCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private final InputStream in;

  private Main(InputStream in) {
    this.in = in;
  }

  public static void main(String[] arguments) {
    // System.out and System.err would hide a failed write.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = new FileOutputStream(FileDescriptor.err);
    System.exit(run(System.in, out, err, arguments));
  }

  /** Runs a command on the given streams, and returns its exit status. */
  public static int run(InputStream in, OutputStream out, OutputStream err, String... arguments) {
    // Picocli would otherwise load java.sql and java.time for converters that no option needs.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandLine line = new CommandLine(new Main(in));
    line.getCommandSpec().version("Hexbridge " + Version.number());
    commandsFor(arguments).forEach(line::addSubcommand);
    return line.registerConverter(Size.class, converter(Sizes::parse))
        .registerConverter(Difficulty.class, converter(Difficulty::parse))
        .registerConverter(Colour.class, converter(Tokens::colour))
        .registerConverter(RecordFormat.class, converter(RecordFormat::parse))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setOut(CheckedOutput.writer(out, "standard output"))
        .setErr(CheckedOutput.writer(err, "standard error"))
        .setExecutionStrategy(Main::execute)
        .setParameterExceptionHandler((fault, _) -> reportMisuse(fault))
        .setExecutionExceptionHandler(Main::reportFailure)
        .execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
  }

  @Override
  public InputStream stream() {
    return in;
  }

  /** Help and the last flush can be lost too, outside any command. */
  private static int execute(ParseResult parsed) {
    CommandLine line = parsed.commandSpec().commandLine();
    try {
      int status = new RunLast().execute(parsed);
      line.getOut().flush();
      return status;
    } catch (UncheckedIOException lost) {
      throw new ExecutionException(line, String.valueOf(lost.getMessage()), lost);
    }
  }

  /** Reading a command's options is most of the start-up, so only the one asked for is read. */
  private static List<Class<?>> commandsFor(String[] arguments) {
    for (Class<?> command : COMMANDS) {
      if (arguments.length > 0
          && command.getAnnotation(Command.class).name().equals(arguments[0])) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (InvalidInputException fault) {
        throw new TypeConversionException(fault.getMessage());
      }
    };
  }

  private static int reportMisuse(ParameterException fault) {
    CommandLine command = fault.getCommandLine();
    command.getErr().println("hexbridge: " + fault.getMessage());
    UnmatchedArgumentException.printSuggestions(fault, command.getErr());
    command.getErr().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
    return ExitCode.USAGE;
  }

  private static int reportFailure(Exception fault, CommandLine command, ParseResult unused)
      throws Exception {
    boolean badInput =
        fault instanceof InvalidInputException || fault instanceof EvaluatorUnavailableException;
    if (!badInput && !(fault instanceof IOException || fault instanceof UncheckedIOException)) {
      throw fault;
    }
    command.getErr().println("hexbridge: " + fault.getMessage());
    return badInput ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }
}
