#pragma once

#include "app/editor/editor_tabs.h"
#include "app/window/shell.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>

namespace vuescope::test {

/// A home folder of its own, so that each test starts with default settings.
class Home {
public:
    Home();
    QString path(const QString &name) const { return m_folder.path() + u'/' + name; }
    QString write(const QString &name, const QByteArray &bytes) const { return writeBytes(path(name), bytes); }

private:
    QTemporaryDir m_folder;
};

/// The real window, worked with keys and the mouse. Every item model in it is under QAbstractItemModelTester.
class Driver {
public:
    explicit Driver(const QStringList &paths = {}, bool testsModels = true);

    MainWindow &window() { return m_shell.window(); }
    Workspace &workspace() { return m_shell.workspace(); }
    Inspection &inspection() { return window().inspection(); }
    Editor &editor() { return *find<EditorTabs>("editorTabs").editor(); }
    QString text() { return workspace().current()->text(); }

    template <typename Widget> Widget &find(const QString &name, QObject *within = nullptr)
    {
        auto *const found = (within != nullptr ? within : &window())->findChild<Widget *>(name);
        if (found == nullptr) {
            qFatal("no object is named %s", qPrintable(name));
        }
        return *found;
    }
    QAbstractItemView &view(const QString &name) { return find<QAbstractItemView>(name); }
    QString label(const QString &name) { return find<QLabel>(name).text(); }

    /// Waits until no result is on its way, and all is painted.
    void settle();
    // These go to the widget with the focus, and then settle.
    void type(const QString &keys);
    void press(const QString &shortcut);
    void trigger(const QString &action);
    void clickButton(const QString &actionNameOrText);
    void choose(const QString &comboBox, int index, QObject *within = nullptr);

    /// Clicks in the editor, `skip` characters into the first `needle`.
    void clickText(const QString &needle, int skip = 1);
    /// The rows that the view shows, each with its cells joined by `|`, and indented by its depth.
    QStringList rows(const QString &viewName);
    QModelIndex row(const QString &viewName, const QString &containing);
    QPoint pointOf(const QString &viewName, const QString &containing);
    void clickRow(const QString &viewName, const QString &containing);
    QString currentRow(const QString &viewName);
    QStringList marked(Editor::Layer layer);

    /// Answers the next message box, and keeps its text in `asked`.
    void willAnswer(QMessageBox::StandardButton button);
    QString asked;

private:
    Shell m_shell;
};

} // namespace vuescope::test
