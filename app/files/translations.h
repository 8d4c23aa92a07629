#pragma once

#include <QLocale>
#include <QTranslator>

namespace vuescope {

/// Keeps the program's and Qt's own translations installed for one locale.
class Translations {
public:
    void use(const QLocale &locale);

private:
    QTranslator m_own;
    QTranslator m_qt;
};

/// The language that messages are in now: `en-US` or `zh-CN`.
QString messageLanguage();

} // namespace vuescope
