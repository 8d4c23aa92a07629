#include "app/options/plugin_field.h"

#include "app/files/paths.h"
#include "app/widgets/actions.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QToolButton>

namespace vuescope {

PluginField::PluginField(Workspace &workspace)
    : m_workspace(workspace), m_choose(makeAction(this, ActionId::ChoosePlugin, {}, [this] { choose(); })),
      m_remove(makeAction(this, ActionId::RemovePlugin, tr("Remove"), [this] { m_workspace.setPluginPath({}); }))
{
    setLayout(makeRow({makeButton(m_choose), makeButton(m_remove), nullptr}));
    layout()->setContentsMargins({});
    connect(&workspace.preferences(), &Preferences::choicesChanged, this, &PluginField::showChoice);
    showChoice();
}

void PluginField::choose()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Plug-in"), m_workspace.folder(),
                                                      tr("Scripts (*.js *.cjs *.mjs)"));
    if (const QString error = path.isEmpty() ? QString() : m_workspace.setPluginPath(path); !error.isEmpty()) {
        askPlainly(this, QMessageBox::Warning, tr("%1 cannot be read.").arg(displayPath(path)), error);
    }
}

void PluginField::showChoice()
{
    const QString &path = m_workspace.pluginPath();
    m_choose->setText(path.isEmpty() ? tr("Choose…") : withoutMnemonics(displayPath(fileNameOf(path))));
    m_choose->setToolTip(plainToolTip(tr("A script that exports Vue 2's modules and directives. It runs in a sandbox, "
                                         "for every file, until you remove it or quit.")));
    m_remove->setEnabled(!path.isEmpty());
}

} // namespace vuescope
