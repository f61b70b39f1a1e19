package dev.hexbridge.service.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DeliveryIT {
  @RegisterExtension final Visitor visitor = Visitor.atDesk();

  @Test
  void isSmallAndComesWithAStrictPolicy() {
    String policy =
        visitor
            .page()
            .navigate(visitor.stage().service.url())
            .headerValue("Content-Security-Policy");
    assertThat(policy)
        .contains("default-src 'none'", "script-src 'self';")
        .doesNotContain("unsafe");

    visitor.expectText("7 to go");
    int bytes =
        (int)
            visitor
                .page()
                .evaluate(
                    "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)");
    System.out.println("The page's first load takes " + bytes + " bytes.");
    assertThat(bytes).isBetween(10_000, 150_000);
  }
}
