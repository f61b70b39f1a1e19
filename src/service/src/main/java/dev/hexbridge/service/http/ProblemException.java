package dev.hexbridge.service.http;

/** Ends a request with a given problem. */
public final class ProblemException extends RuntimeException {
  private final Problem problem;

  /** Takes the problem to answer with. */
  public ProblemException(Problem problem) {
    super(problem.detail(), null, false, false);
    this.problem = problem;
  }

  Problem problem() {
    return problem;
  }
}
