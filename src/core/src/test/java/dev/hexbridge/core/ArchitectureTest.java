package dev.hexbridge.core;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.hexbridge.core");

  private static final List<String> LOWEST_FIRST =
      List.of(
          "..board..",
          "..notation..",
          "..distances..",
          "..paths..",
          "..tactics..",
          "..search..",
          "..dial..",
          "..engine..");

  @Test
  void aPackageUsesOnlyThoseBelowIt() {
    for (int layer = 0; layer < LOWEST_FIRST.size() - 1; layer++) {
      List<String> above = LOWEST_FIRST.subList(layer + 1, LOWEST_FIRST.size());
      noClasses()
          .that()
          .resideInAPackage(LOWEST_FIRST.get(layer))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above.toArray(String[]::new))
          .check(CORE);
    }
  }

  @Test
  void theSearchesDoNotKnowEachOther() {
    slices()
        .matching("..search.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(alwaysTrue(), resideInAPackage("..search.budget.."))
        .check(CORE);
  }

  @Test
  void itNeedsOnlyTheJdk() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.hexbridge.core..", "java..", "org.jspecify..", "")
        .check(CORE);
  }

  @Test
  void itHasNoConsoleNoThreadsAndNoStaticVariables() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
    noClasses().should().dependOnClassesThat().belongToAnyOf(Executors.class).check(CORE);
    noClasses().should().callConstructor(Thread.class, Runnable.class).check(CORE);
    fields().that().areStatic().should().beFinal().check(CORE);
  }
}
