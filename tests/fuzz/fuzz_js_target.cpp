#include "tests/support/js_invariants.h"

/// The first byte picks the goal and the language, and the rest is the code.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) // NOLINT(readability-identifier-naming)
{
    if (size >= 1) {
        const QString code = QString::fromUtf8(QByteArrayView(data + 1, static_cast<qsizetype>(size) - 1));
        if (const QString broken = vuescope::test::firstBrokenJsInvariant(code, data[0]); !broken.isEmpty()) {
            qFatal("broken: %s", qPrintable(broken));
        }
    }
    return 0;
}
