package dev.hexbridge.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsTest {
  @ParameterizedTest
  @CsvSource({
    "https://hex.example:443, https://hex.example",
    "http://hex.example:80/, http://hex.example",
    "https://hex.example:, https://hex.example",
    "https://hex.example:80, https://hex.example:80",
    "http://hex.example:443, http://hex.example:443",
    "http://localhost:08080, http://localhost:8080",
    "' HTTPS://Hex.Example/ ', https://hex.example",
    "https://hex.example/play/index.html?size=11#f6, https://hex.example",
    "https://Bücher.example, https://xn--bcher-kva.example",
    "http://my_host:3000, http://my_host:3000",
    "http://[0:0:0:0:0:0:0:1]:80, http://[::1]",
    "capacitor://localhost, capacitor://localhost",
    "*, *",
    "null, null"
  })
  void isWhatABrowserSends(String written, String sent) {
    assertThat(Origins.normalise(written)).isEqualTo(sent);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hex.example",
        "localhost:3000",
        "https://*.hex.example",
        "https://a.example/ https://b.example",
        "\"https://hex.example\"",
        "https://ada@hex.example",
        "https://hex.example:65536",
        "http://[1:2]"
      })
  void refusesWhatWouldNeverMatch(String written) {
    assertThatThrownBy(() -> Origins.normalise(written))
        .hasMessageContainingAll("HEXBRIDGE_CORS_ORIGINS", written);
  }
}
