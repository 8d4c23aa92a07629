#pragma once

#include "parser/text/text.h"

#include <QMutex>

#include <map>

namespace vuescope::cli {

enum ExitStatus : uint8_t { Success = 0, Findings = 1, Failure = 2 };

void print(QStringView text);
/// Writes `vuescope-cli: message` to standard error.
void complain(const QString &message);

/// `text` with the characters that a terminal would act on spelt out, as `\x1b`, and the bytes of a name that is not
/// UTF-8 too.
QString printable(QStringView text);
/// The number of terminal cells that printable text takes.
int displayWidth(QStringView text);

/// Prints the results of parallel work in the order of their indices, each as soon as its turn has come.
class OrderedOutput {
public:
    /// `separator` goes between results that are not empty.
    explicit OrderedOutput(QString separator = {}) : m_separator(std::move(separator)) {}
    void submit(size_t index, QString text);

private:
    QMutex m_mutex;
    QString m_separator;
    std::map<size_t, QString> m_waiting;
    size_t m_next = 0;
    bool m_printedAny = false;
};

} // namespace vuescope::cli
