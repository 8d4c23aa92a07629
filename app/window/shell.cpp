#include "app/window/shell.h"

#include "app/window/examples.h"

#include <malloc.h>

namespace vuescope {

namespace {

/// Each key needs much the same memory as the last. Given back to the system, all its pages would fault anew.
void keepFreedMemory()
{
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 48 << 20);
}

} // namespace

Shell::Shell(const QStringList &paths)
{
    keepFreedMemory();
    Preferences &preferences = m_workspace.preferences();
    const auto applyTheme = [this, &preferences] { m_colorScheme.choose(preferences.theme()); };
    connect(&preferences, &Preferences::themeChanged, this, applyTheme);
    // Queued, because the menu that asks for it goes with the old window.
    connect(&preferences, &Preferences::languageChanged, this, &Shell::replaceWindow, Qt::QueuedConnection);
    applyTheme();
    makeWindow();
    m_workspace.restore();
    m_window->show();
    for (const QString &path : paths) {
        m_window->open(path);
    }
    if (m_workspace.documents().isEmpty() && m_workspace.folder().isEmpty()) {
        const Example first = examples().front();
        const QString text = first.text();
        m_workspace.create(first.fileName, text, first.hint, static_cast<int>(text.indexOf(u"<li")) + 1);
    }
}

/// A new window is how the language changes. Texts, edits and undo history stay, since the workspace has them.
void Shell::replaceWindow()
{
    const MainWindow::Activity activity = m_window->activity();
    m_window->rememberLayout();
    m_window.reset();
    makeWindow();
    m_window->show();
    m_window->resume(activity);
}

void Shell::makeWindow()
{
    const QString language = m_workspace.preferences().language();
    m_translations.use(language == u"system" ? QLocale::system() : QLocale(language));
    m_window = std::make_unique<MainWindow>(m_workspace);
}

} // namespace vuescope
