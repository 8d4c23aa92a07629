#include "app/files/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace vuescope {

void Translations::use(const QLocale &locale)
{
    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    // The first language only: somebody who prefers English and also lists Chinese gets English.
    const QLocale preferred(locale.uiLanguages().value(0));
    const QString name = preferred.language() == QLocale::Chinese ? "zh_CN" : "en";
    if (m_own.load(":/translations/vuescope_" + name)) {
        QCoreApplication::installTranslator(&m_own);
    }
    if (name != u"en" && m_qt.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
}

//: The tag of this translation's language.
QString messageLanguage() { return QCoreApplication::translate("Translations", "en-US"); }

} // namespace vuescope
