#include "tests/support/invariants.h"

/// The first byte picks the settings, the second the step to look at, and the rest is the file.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) // NOLINT(readability-identifier-naming)
{
    using namespace vuescope::test;
    if (size >= 2) {
        const QString text =
            QString::fromUtf8(QByteArrayView(data + 2, static_cast<qsizetype>(size) - 2)).remove(QChar::Null);
        if (const QString broken = firstBrokenInvariant(text, settingsNumber(data[0]), data[1]); !broken.isEmpty()) {
            qFatal("broken: %s", qPrintable(broken));
        }
    }
    return 0;
}
