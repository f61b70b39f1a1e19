package dev.hexbridge.service.page;

import com.microsoft.playwright.Browser.NewContextOptions;

/** The screens that the page is tested on. */
enum Device {
  DESKTOP,
  PHONE;

  NewContextOptions options() {
    NewContextOptions options = new NewContextOptions();
    return switch (this) {
      case DESKTOP -> options.setViewportSize(1280, 800);
      case PHONE -> options.setViewportSize(360, 640).setHasTouch(true).setIsMobile(true);
    };
  }
}
