export const attentionApi = {};
