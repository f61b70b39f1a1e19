package dev.hexbridge.service;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;

/**
 * Drains before Java begins to exit. Otherwise the drain would be one shutdown hook among others,
 * and ONNX Runtime's hook would free native memory under the searches that are still running.
 */
@Singleton
final class ShutdownSignals {
  /** By reflection, since javac's warning about these classes cannot be suppressed. */
  void takeOver(@Observes StartupEvent start) throws ReflectiveOperationException {
    Class<?> signal = Class.forName("sun.misc.Signal");
    Class<?> handler = Class.forName("sun.misc.SignalHandler");
    InvocationHandler stop =
        (proxy, method, arguments) -> {
          Quarkus.asyncExit();
          return null;
        };
    Object onSignal =
        Proxy.newProxyInstance(
            ShutdownSignals.class.getClassLoader(), new Class<?>[] {handler}, stop);
    Method handle = signal.getMethod("handle", signal, handler);
    for (String name : List.of("TERM", "INT")) {
      handle.invoke(null, signal.getConstructor(String.class).newInstance(name), onSignal);
    }
  }
}
