import { catalogue } from './language.svelte';

export const t = catalogue({
  es: {
    title: 'Acerca de Tanda',
    lead: 'Tanda es software libre, con licencia MIT.',
    version: 'Versión',
    folder: 'Carpeta de tus datos',
    folderStays: 'Se queda en esta computadora aunque desinstales Tanda.',
    licences: 'Licencias de terceros',
    licencesLead: 'Tanda incluye el trabajo de estos proyectos. Abre uno para leer su licencia.',
  },
  en: {
    title: 'About Tanda',
    lead: 'Tanda is free software, under the MIT licence.',
    version: 'Version',
    folder: 'Your data folder',
    folderStays: 'It stays on this computer even if you uninstall Tanda.',
    licences: 'Third-party licences',
    licencesLead: 'Tanda includes the work of these projects. Open one to read its licence.',
  },
});
