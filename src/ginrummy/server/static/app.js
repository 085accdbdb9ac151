const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["Unseen.css","inbox.css","laterPages.css","RefusedDialog.css","SearchStrips.css"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f,p,m={},h=[],g=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,_=Array.isArray;function v(e,t){for(var n in t)e[n]=t[n];return e}function y(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function b(t,n,r){var i,a,o,s={};for(o in n)o==`key`?i=n[o]:o==`ref`?a=n[o]:s[o]=n[o];if(arguments.length>2&&(s.children=arguments.length>3?e.call(arguments,2):r),typeof t==`function`&&t.defaultProps!=null)for(o in t.defaultProps)s[o]===void 0&&(s[o]=t.defaultProps[o]);return x(t,s,i,a,null)}function x(e,r,i,a,o){var s={type:e,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++n,__i:-1,__u:0};return o==null&&t.vnode!=null&&t.vnode(s),s}function S(){return{current:null}}function C(e){return e.children}function w(e,t){this.props=e,this.context=t}function ee(e,t){if(t==null)return e.__?ee(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type==`function`?ee(e):null}function T(e){if(e.__P&&e.__d){var n=e.__v,r=n.__e,i=[],a=[],o=v({},n);o.__v=n.__v+1,t.vnode&&t.vnode(o),ie(e.__P,o,n,e.__n,e.__P.namespaceURI,32&n.__u?[r]:null,i,r??ee(n),!!(32&n.__u),a),o.__v=n.__v,o.__.__k[o.__i]=o,oe(i,o,a),n.__e=n.__=null,o.__e!=r&&E(o)}}function E(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),E(e)}function D(e){(!e.__d&&(e.__d=!0)&&r.push(e)&&!O.__r++||i!=t.debounceRendering)&&((i=t.debounceRendering)||a)(O)}function O(){try{for(var e,t=1;r.length;)r.length>t&&r.sort(o),e=r.shift(),t=r.length,T(e)}finally{r.length=O.__r=0}}function te(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,g,_,v,y=r&&r.__k||h,b=t.length;for(c=ne(n,t,y,c,b),d=0;d<b;d++)(p=n.__k[d])!=null&&(f=p.__i!=-1&&y[p.__i]||m,p.__i=d,v=ie(e,p,f,i,a,o,s,c,l,u),g=p.__e,p.ref&&f.ref!=p.ref&&(f.ref&&le(f.ref,null,p),u.push(p.ref,p.__c||g,p)),_==null&&g!=null&&(_=g),4&p.__u?(c=k(p,c,e),f.__e&&(f.__e=null)):typeof p.type==`function`&&v!==void 0?c=v:g&&(c=g.nextSibling),p.__u&=-7);return n.__e=_,c}function ne(e,t,n,r,i){var a,o,s,c,l,u=n.length,d=u,f=0;for(e.__k=Array(i),a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o==`string`||typeof o==`number`||typeof o==`bigint`||o.constructor==String?o=e.__k[a]=x(null,o,null,null,null):_(o)?o=e.__k[a]=x(C,{children:o},null,null,null):o.constructor===void 0&&o.__b>0?o=e.__k[a]=x(o.type,o.props,o.key,o.ref?o.ref:null,o.__v):e.__k[a]=o,c=a+f,o.__=e,o.__b=e.__b+1,s=null,(l=o.__i=A(o,n,c,d))!=-1&&(d--,(s=n[l])&&(s.__u|=2)),s==null||s.__v==null?(l==-1&&(i>u?f--:i<u&&f++),typeof o.type!=`function`&&(o.__u|=4)):l!=c&&(l==c-1?f--:l==c+1?f++:(l>c?f--:f++,o.__u|=4))):e.__k[a]=null;if(d)for(a=0;a<u;a++)(s=n[a])!=null&&!(2&s.__u)&&(s.__e==r&&(r=ee(s)),ue(s,s));return r}function k(e,t,n){var r,i;if(typeof e.type==`function`){for(r=e.__k,i=0;r&&i<r.length;i++)r[i]&&(r[i].__=e,t=k(r[i],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=ee(e)),t=n.insertBefore(e.__e,t||null));do t&&=t.nextSibling;while(t!=null&&t.nodeType==8);return t}function A(e,t,n,r){var i,a,o,s=e.key,c=e.type,l=t[n],u=l!=null&&!(2&l.__u);if(l===null&&s==null||u&&s==l.key&&c==l.type)return n;if(r>+!!u){for(i=n-1,a=n+1;i>=0||a<t.length;)if((l=t[o=i>=0?i--:a++])!=null&&!(2&l.__u)&&s==l.key&&c==l.type)return o}return-1}function j(e,t,n){t[0]==`-`?e.setProperty(t,n??``):e[t]=n==null?``:typeof n!=`number`||g.test(t)?n:n+`px`}function M(e,t,n,r,i){var a,o;e:if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||j(e.style,t,``);if(n)for(t in n)r&&n[t]==r[t]||j(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)a=t!=(t=t.replace(u,`$1`)),o=t.toLowerCase(),t=o in e||t==`onFocusOut`||t==`onFocusIn`?o.slice(2):t.slice(2),e.l||={},e.l[t+a]=n,n?r?n[l]=r[l]:(n[l]=d,e.addEventListener(t,a?p:f,a)):e.removeEventListener(t,a?p:f,a);else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;break e}catch{}typeof n==`function`||(n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n))}}function re(e){return function(n){if(this.l){var r=this.l[n.type+e];if(n[c]==null)n[c]=d++;else if(n[c]<r[l])return;return r(t.event?t.event(n):n)}}}function ie(e,n,r,i,a,o,s,c,l,u){var d,f,p,m,g,b,x,S,T,E,D,O,ne,k,A,j,M=n.type;if(n.constructor!==void 0)return null;128&r.__u&&(l=!!(32&r.__u),o=[c=n.__e=r.__e]),(d=t.__b)&&d(n);e:if(typeof M==`function`){f=s.length;try{if(T=n.props,E=M.prototype&&M.prototype.render,D=(d=M.contextType)&&i[d.__c],O=d?D?D.props.value:d.__:i,r.__c?S=(p=n.__c=r.__c).__=p.__E:(E?n.__c=p=new M(T,O):(n.__c=p=new w(T,O),p.constructor=M,p.render=de),D&&D.sub(p),p.state||(p.state={}),p.__n=i,m=p.__d=!0,p.__h=[],p._sb=[]),E&&p.__s==null&&(p.__s=p.state),E&&M.getDerivedStateFromProps!=null&&(p.__s==p.state&&(p.__s=v({},p.__s)),v(p.__s,M.getDerivedStateFromProps(T,p.__s))),g=p.props,b=p.state,p.__v=n,m)E&&M.getDerivedStateFromProps==null&&p.componentWillMount!=null&&p.componentWillMount(),E&&p.componentDidMount!=null&&p.__h.push(p.componentDidMount);else{if(E&&M.getDerivedStateFromProps==null&&T!==g&&p.componentWillReceiveProps!=null&&p.componentWillReceiveProps(T,O),n.__v==r.__v||!p.__e&&p.shouldComponentUpdate!=null&&!1===p.shouldComponentUpdate(T,p.__s,O)){n.__v!=r.__v&&(p.props=T,p.state=p.__s,p.__d=!1),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),h.push.apply(p.__h,p._sb),p._sb=[],p.__h.length&&s.push(p),c=ee(r);break e}p.componentWillUpdate!=null&&p.componentWillUpdate(T,p.__s,O),E&&p.componentDidUpdate!=null&&p.__h.push(function(){p.componentDidUpdate(g,b,x)})}if(p.context=O,p.props=T,p.__P=e,p.__e=!1,ne=t.__r,k=0,E)p.state=p.__s,p.__d=!1,ne&&ne(n),d=p.render(p.props,p.state,p.context),h.push.apply(p.__h,p._sb),p._sb=[];else do p.__d=!1,ne&&ne(n),d=p.render(p.props,p.state,p.context),p.state=p.__s;while(p.__d&&++k<25);p.state=p.__s,p.getChildContext!=null&&(i=v(v({},i),p.getChildContext())),E&&!m&&p.getSnapshotBeforeUpdate!=null&&(x=p.getSnapshotBeforeUpdate(g,b)),A=d!=null&&d.type===C&&d.key==null?se(d.props.children):d,c=te(e,_(A)?A:[A],n,r,i,a,o,s,c,l,u),p.base=n.__e,n.__u&=-161,p.__h.length&&s.push(p),S&&(p.__E=p.__=null)}catch(e){if(s.length=f,n.__v=null,l||o!=null){if(e.then){for(n.__u|=l?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;o!=null&&(o[o.indexOf(c)]=null),n.__e=c}else if(o!=null)for(j=o.length;j--;)y(o[j])}else n.__e=r.__e;n.__k??=r.__k||[],e.then||ae(n),t.__e(e,n,r)}}else o==null&&n.__v==r.__v?(n.__k=r.__k,n.__e=r.__e):c=n.__e=ce(r.__e,n,r,i,a,o,s,l,u);return(d=t.diffed)&&d(n),128&n.__u?void 0:c}function ae(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(ae))}function oe(e,n,r){for(var i=0;i<r.length;i++)le(r[i],r[++i],r[++i]);t.__c&&t.__c(n,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(e){e.call(n)})}catch(e){t.__e(e,n.__v)}})}function se(e){return typeof e!=`object`||!e||e.__b>0?e:_(e)?e.map(se):e.constructor===void 0?v({},e):null}function ce(n,r,i,a,o,s,c,l,u){var d,f,p,h,g,v,b,x=i.props||m,S=r.props,C=r.type;if(C==`svg`?o=`http://www.w3.org/2000/svg`:C==`math`?o=`http://www.w3.org/1998/Math/MathML`:o||=`http://www.w3.org/1999/xhtml`,s!=null){for(d=0;d<s.length;d++)if((g=s[d])&&`setAttribute`in g==!!C&&(C?g.localName==C:g.nodeType==3)){n=g,s[d]=null;break}}if(n==null){if(C==null)return document.createTextNode(S);n=document.createElementNS(o,C,S.is&&S),l&&=(t.__m&&t.__m(r,s),!1),s=null}if(C==null)x===S||l&&n.data==S||(n.data=S);else{if(s=C==`textarea`&&S.defaultValue!=null?null:s&&e.call(n.childNodes),!l&&s!=null)for(x={},d=0;d<n.attributes.length;d++)x[(g=n.attributes[d]).name]=g.value;for(d in x)g=x[d],d==`dangerouslySetInnerHTML`?p=g:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||M(n,d,null,g,o);for(d in S)g=S[d],d==`children`?h=g:d==`dangerouslySetInnerHTML`?f=g:d==`value`?v=g:d==`checked`?b=g:l&&typeof g!=`function`||x[d]===g||M(n,d,g,x[d],o);if(f)l||p&&(f.__html==p.__html||f.__html==n.innerHTML)||(n.innerHTML=f.__html),r.__k=[];else if(p&&(n.innerHTML=``),te(r.type==`template`?n.content:n,_(h)?h:[h],r,i,a,C==`foreignObject`?`http://www.w3.org/1999/xhtml`:o,s,c,s?s[0]:i.__k&&ee(i,0),l,u),s!=null)for(d=s.length;d--;)y(s[d]);l&&C!=`textarea`||(d=`value`,C==`progress`&&v==null?n.removeAttribute(`value`):v!=null&&(v!==n[d]||C==`progress`&&!v||C==`option`&&v!=x[d])&&M(n,d,v,x[d],o),d=`checked`,b!=null&&b!=n[d]&&M(n,d,b,x[d],o))}return n}function le(e,n,r){try{if(typeof e==`function`){var i=typeof e.__u==`function`;i&&e.__u(),i&&n==null||(e.__u=e(n))}else e.current=n}catch(e){t.__e(e,r)}}function ue(e,n,r){var i,a;if(t.unmount&&t.unmount(e),(i=e.ref)&&(i.current&&i.current!=e.__e||le(i,null,n)),(i=e.__c)!=null){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(e){t.__e(e,n)}i.base=i.__P=i.__n=null}if(i=e.__k)for(a=0;a<i.length;a++)i[a]&&ue(i[a],n,r||typeof e.type!=`function`);r||y(e.__e),e.__c=e.__=e.__e=void 0}function de(e,t,n){return this.constructor(e,n)}function fe(n,r,i){var a,o,s,c;r==document&&(r=document.documentElement),t.__&&t.__(n,r),o=(a=typeof i==`function`)?null:i&&i.__k||r.__k,s=[],c=[],ie(r,n=(!a&&i||r).__k=b(C,null,[n]),o||m,m,r.namespaceURI,!a&&i?[i]:o?null:r.firstChild?e.call(r.childNodes):null,s,!a&&i?i:o?o.__e:r.firstChild,a,c),oe(s,n,c),n.props.children=null}e=h.slice,t={__e:function(e,t,n,r){for(var i,a,o;t=t.__;)if((i=t.__c)&&!i.__)try{if((a=i.constructor)&&a.getDerivedStateFromError!=null&&(i.setState(a.getDerivedStateFromError(e)),o=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,r||{}),o=i.__d),o)return i.__E=i}catch(t){e=t}throw e}},n=0,w.prototype.setState=function(e,t){var n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=v({},this.state);typeof e==`function`&&(e=e(v({},n),this.props)),e&&v(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),D(this))},w.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),D(this))},w.prototype.render=C,r=[],a=typeof Promise==`function`?Promise.prototype.then.bind(Promise.resolve()):setTimeout,o=function(e,t){return e.__v.__b-t.__v.__b},O.__r=0,s=Math.random().toString(8),c=`__d`+s,l=`__a`+s,u=/(PointerCapture)$|Capture$/i,d=0,f=re(!1),p=re(!0);var pe=`account.delete,account.show,account.sign_out,backups.restore_game,backups.restore_notes,card_answers.play,clubs.start,daily.play_sent_cards,daily.start,devices.merge,devices.offer,devices.switch,devices.switch_back,joining.claim,joining.join,joining.use_pass,notifications.set,passkeys.begin_making,passkeys.begin_signing_in,passkeys.make,passkeys.sign_in,people.block,people.challenge,people.unblock,practice.answer_puzzle,progress.keep,score_pad.restore,score_pad.write,seeks.start,tables.open,tables.rematch,tables.visit`.split(`,`);function me(e){"@babel/helpers - typeof";return me=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},me(e)}function he(e,t){if(me(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t||`default`);if(me(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return(t===`string`?String:Number)(e)}function ge(e,t,n){return(t=function(e){var t=he(e,`string`);return me(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var N=(e,t={})=>({id:e,facts:t}),_e=class extends Error{constructor(e){super(e.id),ge(this,`saying`,void 0),this.saying=e}};function et(e){return e instanceof _e?e.saying:N(`fault-unexpected`,{detail:String(e)})}var tt=class extends _e{},nt=`/api/49a0a1ef`,rt=410,it=429,at={4404:`gone`,4410:`outdated`},ot=new AbortController;function st(e,t,n){let r=new WebSocket(`${location.origin.replace(`http`,`ws`)}${nt}/${e}`);return r.onmessage=({data:e})=>t(JSON.parse(e)),r.onclose=({code:e})=>{at[e]===`outdated`&&ot.abort(),n(at[e])},{socket:r,close:function(){r.onopen=r.onmessage=r.onclose=null,r.close()}}}var P={isShared:!0,lasts:Promise.resolve(!0),outdated:new Promise(e=>ot.signal.addEventListener(`abort`,()=>e())),async call(e,t,n){if(ot.signal.aborted)throw new tt(N(`fault-updated`));let r=await fetch(`${nt}/${e}`,{method:`POST`,headers:{"Content-Type":`application/json`},body:JSON.stringify(t),signal:n}).catch(()=>void 0);r?.status===rt&&ot.abort();let i=await r?.json().catch(()=>void 0);if(r?.ok&&i!==void 0)return i;throw!r||!i?.error?new tt(N(`fault-unreachable`)):r.status>=it||r.status===rt?new tt(i.error):new _e(i.error)},connect(e,t){let{socket:n,close:r}=st(`tables/${e}`,t.update,t.broken);return n.onopen=t.opened,{send:e=>n.send(JSON.stringify(e)),close:r}},listen(e,t){return st(`news`,({type:t})=>t===`news`&&e(),e=>e||t()).close}},ct,F,lt,ut,dt=0,ft=[],I=t,pt=I.__b,mt=I.__r,ht=I.diffed,gt=I.__c,_t=I.unmount,en=I.__;function tn(e,t){I.__h&&I.__h(F,e,dt||t),dt=0;var n=F.__H||(F.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function L(e){return dt=1,nn(fn,e)}function nn(e,t,n){var r=tn(ct++,2);if(r.t=e,!r.__c&&(r.__=[n?n(t):fn(void 0,t),function(e){var t=r.__N?r.__N[0]:r.__[0],n=r.t(t,e);t!==n&&(r.__N=[n,r.__[1]],r.__c.setState({}))}],r.__c=F,!F.__f)){var i=function(e,t,n){if(!r.__c.__H)return!0;var i=!1,o=r.__c.props!==e;if(r.__c.__H.__.some(function(e){if(e.__N){i=!0;var t=e.__[0];e.__=e.__N,e.__N=void 0,t!==e.__[0]&&(o=!0)}}),a){var s=a.call(this,e,t,n);return i?s||o:s}return!i||o};F.__f=!0;var a=F.shouldComponentUpdate,o=F.componentWillUpdate;F.componentWillUpdate=function(e,t,n){if(this.__e){var r=a;a=void 0,i(e,t,n),a=r}o&&o.call(this,e,t,n)},F.shouldComponentUpdate=i}return r.__N||r.__}function R(e,t){var n=tn(ct++,3);!I.__s&&dn(n.__H,t)&&(n.__=e,n.u=t,F.__H.__h.push(n))}function z(e,t){var n=tn(ct++,4);!I.__s&&dn(n.__H,t)&&(n.__=e,n.u=t,F.__h.push(n))}function B(e){return dt=5,rn(function(){return{current:e}},[])}function rn(e,t){var n=tn(ct++,7);return dn(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function an(){var e=tn(ct++,11);if(!e.__){for(var t=F.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__=`P`+n[0]+`-`+n[1]++}return e.__}function on(){for(var e;e=ft.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ln),t.__h.some(un),t.__h=[]}catch(n){t.__h=[],I.__e(n,e.__v)}}}I.__b=function(e){F=null,pt&&pt(e)},I.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),en&&en(e,t)},I.__r=function(e){mt&&mt(e),ct=0;var t=(F=e.__c).__H;t&&(lt===F?(t.__h=[],F.__h=[],t.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})):(t.__h.some(ln),t.__h.some(un),t.__h=[],ct=0)),lt=F},I.diffed=function(e){ht&&ht(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(ft.push(t)!==1&&ut===I.requestAnimationFrame||((ut=I.requestAnimationFrame)||cn)(on)),t.__H.__.some(function(e){e.u&&=(e.__H=e.u,void 0)})),lt=F=null},I.__c=function(e,t){t.some(function(e){try{e.__h.some(ln),e.__h=e.__h.filter(function(e){return!e.__||un(e)})}catch(n){t.some(function(e){e.__h&&=[]}),t=[],I.__e(n,e.__v)}}),gt&&gt(e,t)},I.unmount=function(e){_t&&_t(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(e){try{ln(e)}catch(e){t=e}}),n.__H=void 0,t&&I.__e(t,n.__v))};var sn=typeof requestAnimationFrame==`function`;function cn(e){var t,n=function(){clearTimeout(r),sn&&cancelAnimationFrame(t),setTimeout(e)},r=setTimeout(n,35);sn&&(t=requestAnimationFrame(n))}function ln(e){var t=F,n=e.__c;typeof n==`function`&&(e.__c=void 0,n()),F=t}function un(e){var t=F;e.__c=e.__(),F=t}function dn(e,t){return!e||e.length!==t.length||t.some(function(t,n){return t!==e[n]})}function fn(e,t){return typeof t==`function`?t(e):t}var pn=class{constructor(e){this.value=e}valueOf(){return this.value}},V=class extends pn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},H=class extends pn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},mn=class e extends pn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof pn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof pn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},hn=100,gn=`⁨`,_n=`⁩`;function er(e,t,n){return n===t||n instanceof H&&t instanceof H&&n.value===t.value||t instanceof H&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function tr(e,t,n){return t[n]?ur(e,t[n].value):(e.reportError(RangeError(`No default`)),new V)}function nr(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=rr(e,i.value):n.push(rr(e,i));return{positional:n,named:r}}function rr(e,t){switch(t.type){case`str`:return t.value;case`num`:return new H(t.value,{minimumFractionDigits:t.precision});case`var`:return ir(e,t);case`mesg`:return ar(e,t);case`term`:return or(e,t);case`func`:return sr(e,t);case`select`:return cr(e,t);default:return new V}}function ir(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new V(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new V(`$${t}`);if(n instanceof pn)return n;switch(typeof n){case`string`:return n;case`number`:return new H(n);case`object`:if(mn.supportsValue(n))return new mn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new V(`$${t}`)}}function ar(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new V(t);if(n){let i=r.attributes[n];return i?ur(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new V(`${t}.${n}`))}return r.value?ur(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new V(t))}function or(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new V(i);if(n){let t=a.attributes[n];if(t){e.params=nr(e,r).named;let n=ur(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new V(`${i}.${n}`)}e.params=nr(e,r).named;let o=ur(e,a.value);return e.params=null,o}function sr(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new V(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new V(`${t}()`);try{let t=nr(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new V(`${t}()`)}}function cr(e,{selector:t,variants:n,star:r}){let i=rr(e,t);if(i instanceof V)return tr(e,n,r);for(let t of n)if(er(e,i,rr(e,t.key)))return ur(e,t.value);return tr(e,n,r)}function lr(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new V;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>hn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${hn}`);r&&n.push(gn),n.push(rr(e,i).toString(e)),r&&n.push(_n)}return e.dirty.delete(t),n.join(``)}function ur(e,t){return typeof t==`string`?e.bundle._transform(t):lr(e,t)}var dr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function fr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var pr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function mr(e,t){let n=e[0];if(n instanceof V)return new V(`NUMBER(${n.valueOf()})`);if(n instanceof H)return new H(n.valueOf(),{...n.opts,...fr(t,pr)});if(n instanceof mn)return new H(n.toNumber(),{...fr(t,pr)});throw TypeError(`Invalid argument to NUMBER`)}var hr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function gr(e,t){let n=e[0];if(n instanceof V)return new V(`DATETIME(${n.valueOf()})`);if(n instanceof mn||n instanceof H)return new mn(n,fr(t,hr));throw TypeError(`Invalid argument to DATETIME`)}var _r=new Map;function ei(e){let t=Array.isArray(e)?e.join(` `):e,n=_r.get(t);return n===void 0&&(n=new Map,_r.set(t,n)),n}var ti=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:mr,DATETIME:gr,...t},this._useIsolating=n,this._transform=r,this._intls=ei(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new dr(this,n,t);try{return lr(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new V().toString(r);throw e}}},ni=/^(-?[a-zA-Z][\w-]*) *= */gm,ri=/\.([a-zA-Z][\w-]*) *= */y,ii=/\*?\[/y,ai=/(-?[0-9]+(?:\.([0-9]+))?)/y,oi=/([a-zA-Z][\w-]*)/y,si=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ci=/^[A-Z][A-Z0-9_-]*$/,li=/([^{}\n\r]+)/y,ui=/([^\\"\n\r]*)/y,di=/\\([\\"])/y,fi=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,pi=/^\n+/,mi=/ +$/,hi=/ *\r?\n/g,gi=/( *)$/,_i=/{\s*/y,ea=/\s*}/y,ta=/\[\s*/y,na=/\s*] */y,ra=/\s*\(\s*/y,ia=/\s*->\s*/y,aa=/\s*:\s*/y,oa=/\s*,?\s*/y,sa=/\s+/y,ca=class{constructor(e){this.body=[],ni.lastIndex=0;let t=0;for(;;){let n=ni.exec(e);if(n===null)break;t=ni.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(ri);){let t=o(ri),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(li)&&(r=o(li)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,pi),u([i],i.length)):r?S(r,mi):null}function u(r=[],i){for(;;){if(n(li)){r.push(o(li));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,mi));let c=[];for(let e of r)e instanceof la&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(_i,SyntaxError);let e=f();if(i(ea))return e;if(i(ia)){let t=h();return i(ea,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(si)){let[,e,t,n=null]=a(si);if(e===`$`)return{type:`var`,name:t};if(i(ra)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(ci.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(oa)}}function m(){let e=f();return e.type===`mesg`&&i(aa)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ii);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ta,SyntaxError);let e;return e=n(ai)?v():{type:`str`,value:o(oi)},i(na,SyntaxError),e}function _(){if(n(ai))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(ai),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ui),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(di))return o(di);if(n(fi)){let[,e,t]=a(fi),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(sa),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new la(e.replace(hi,`
`),gi.exec(e)[1].length)}}},la=class{constructor(e,t){this.value=e,this.length=t}},ua=globalThis.navigator?.languages??[],da=ua[0]===`en-XA`,fa=da?`el`:ua.find(e=>/^en\b/.test(e))??`en-GB`,pa=da?e=>e.replace(/<.*?>|A[♣♦♥♠]|([aeiouy])/gi,(e,t)=>t?`${t}́${t.toLowerCase()}́`.normalize():e):e=>e,ma=1e4,ha=new Map;function ga(e,t){let n=e.name+JSON.stringify(t);return ha.has(n)||ha.set(n,new e(fa,t)),ha.get(n)}function U(e,t={}){let n=Math.abs(e)>=ma;return/^\d+$/.test(`${e}`)&&!n&&!Object.keys(t).length?`${e}`:ga(Intl.NumberFormat,{useGrouping:n,...t}).format(e).replace(`-`,`−`)}var _a=e=>({minimumFractionDigits:e,maximumFractionDigits:e}),eo=(e,t=1)=>U(e,_a(t)),to=(e,t=0)=>U(e,{style:`percent`,..._a(t)}),no=(e,t=0)=>U(e,{signDisplay:`exceptZero`,..._a(t)});function ro(e,t=`and`){return t===`comma`?e.join(`, `):ga(Intl.ListFormat,{type:t===`or`?`disjunction`:`conjunction`}).format(e)}var io=(e,t)=>e.toLocaleString(fa,t),[ao,oo,so]=[`﷐`,`﷑`,`﷒`],co=/<(\/?)([a-z-]+)>|(10|[2-9AJQK])([♣♦♥♠])/g,lo=/\ufdd0([^\ufdd1]*)\ufdd1|\ufdd2/g,uo=`♣♦♥♠`,fo=`CDHS`;function po(e){let t=e.charAt(0).replace(`T`,`10`)+uo[fo.indexOf(e.charAt(1))];return ao+e+oo+t+so}var mo=e=>e.replace(co,(e,t,n,r,i)=>n?t?so:ao+n+oo:po(r.replace(`10`,`T`)+fo[uo.indexOf(i)])),ho=e=>e.replace(lo,``),go=e=>e.replace(/[\ufdd0-\ufdd2]/g,``);function _o(e){let t=[[]],n=0;for(let{0:r,1:i,index:a}of e.matchAll(lo))if(t[0]?.push(e.slice(n,a)),n=a+r.length,i){let e=[];t[0]?.push({tag:i,inside:e}),t.unshift(e)}else t.length>1&&t.shift();return t[0]?.push(e.slice(n)),t.at(-1)??[]}var es=class extends H{constructor(...e){super(...e),ge(this,`toString`,()=>U(this.value,this.opts))}},ts=class extends pn{constructor(...e){super(...e),ge(this,`toString`,()=>this.value.join(` `))}},ns=e=>e instanceof ts?e.value:String(e).split(` `).filter(Boolean),rs=e=>([t],{digits:n})=>e(Number(t),n?.valueOf()),is=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),as=function(e){return`/static/`+e},os={},ss={},cs=function(e){return e.pathname.endsWith(`.css`)},ls=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},us=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=as(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=cs(i);return ls(os,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?ss[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:is,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete ss[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(ss[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},ds=/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufe70-\ufefc]/,fs=new ca(`card-spoken = { $rank ->
    [A] ace
    [T] 10
    [J] jack
    [Q] queen
    [K] king
   *[other] { $rank }
  } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
  }
common-try-again = Try again
common-reload = Reload
common-close = Close
common-cancel = Cancel
common-back = Back
common-next = Next
common-done = Done
common-home = Home
common-you = You
common-spoken-card = { CARD($card, form: "spoken") }
common-spoken-cards = { CARDS($cards, form: "spoken", join: "comma") }
common-today-at = Today, { $time }
common-yesterday-at = Yesterday, { $time }
common-player = Player
common-ticked = Done:
common-show-all = Show all { $count }
common-show-fewer = Show fewer
common-share = Share
common-copied = Copied.
common-copy-link = Copy the link
common-copy-link-by-hand = The link is selected: copy it from there.
common-game-name = Gin rummy
common-guest = Guest
frame-title = { $page } · ginrummy
frame-home = ginrummy home
frame-site = Site
frame-learn = Learn
frame-play = Play
frame-puzzles = Puzzles
frame-progress = Progress
frame-more = More
frame-rules = Rules
frame-score-pad = Score pad
frame-clubs = Clubs and tournaments
frame-analyser = Analyser
frame-backup = Backup
frame-own-page = Your page
frame-played-before = Played on another device?
frame-sign-in = Sign in
frame-playing-as = You are playing as { $name }.
frame-two-players = Somebody else plays here too.
frame-switch = Switch
frame-credits = Credits
frame-free = Free and open source. No adverts or sign-up.
frame-go-home = Go to the home page
frame-no-page = No such page
frame-no-page-why = There is nothing at this address.
frame-updated = This site has been updated
frame-updated-why = Reload the page to go on. Your games are safe.
frame-cannot-open = Can’t open this page
fault-unreachable = Can’t reach the server. Check your connection, and try again.
fault-updated = This site has been updated.
fault-restarting = ginrummy stopped, and is starting again. Nothing is lost: please try again.
fault-try-later = { $cause } Nothing is lost: please try again in a moment.
fault-unexpected = Something went wrong: { $detail }
fault-computer = The computer could not move. Reload the page to try again.
fault-crash = Something went wrong. Reload the page to try again.
fault-old-pad = An older score pad is still in this browser, but can’t be opened. { $cause }
glossary-big-gin = Big gin
glossary-big-gin-means = All eleven cards in <meld>melds</meld>, after you draw or take one. You discard nothing, and earn a bigger bonus.
glossary-box = Box
glossary-box-means = A bonus for each round that you won, added when the game is over. Only some rules have it.
glossary-captain = Captain
glossary-captain-means = In <chouette>Chouette</chouette>, the member of the team who plays this round for all of them.
glossary-chouette = Chouette
glossary-chouette-means = A way for three or more to play: one player against a team. The team’s members take turns, and change over when they lose a round.
glossary-coach = Coach
glossary-coach-means = The part of this site that gives hints, and goes over your moves after a game. It is a computer, and sees only the cards that you can see.
glossary-cutthroat = Cutthroat
glossary-cutthroat-means = A way for three to play, each for themselves. Two play a round while the third watches, and then takes the loser’s place.
glossary-cost = Cost
glossary-cost-means = How far a move falls behind the best one, in points. It sets the grade: a small mistake costs 1 or more, a mistake 3, and a big mistake 8. It allows for the score, so a risk costs more when it may lose you the game.
glossary-dead-card = Dead card
glossary-dead-card-means = A card that you can no longer get, because it is buried in the <pile>pile</pile> or your opponent took it.
glossary-deadwood = Deadwood
glossary-deadwood-means = The total of your <loose>loose cards</loose>: those in no <meld>meld</meld>. An ace counts 1, a jack, queen or king 10, and the others their number. Lower is better.
glossary-discard = Discard
glossary-discard-means = To end your turn by putting one card face up on the <pile>pile</pile>.
glossary-draw = Draw
glossary-draw-means = To add the top card of the <stock>stock</stock> to your hand, without seeing it first.
glossary-fingerprint = Fingerprint
glossary-fingerprint-means = A short code worked out from a secret number. It gives nothing away, but shows later that the number was not changed.
glossary-game-file = Game file
glossary-game-file-means = A small file with all the moves of one game. You can keep it, send it, or open it later for a review.
glossary-gin = Gin
glossary-gin-means = A <knock>knock</knock> with no <deadwood>deadwood</deadwood> at all. It earns a bonus, and nothing can be <lay-off>laid off</lay-off> on it.
glossary-helpful-card = Helpful card
glossary-helpful-card-means = A card that you have not seen, and that would make or lengthen a <meld>meld</meld> in your hand. Books call these “outs”.
glossary-hollywood = Hollywood
glossary-hollywood-means = Three games scored at once. Your first win counts in game one, your second in games one and two, and later wins in all three.
glossary-knock = Knock
glossary-knock-means = To end the round by showing your hand. Your <deadwood>deadwood</deadwood> after the discard must be within the limit, which is usually 10.
glossary-lay-off = Lay off
glossary-lay-off-means = After your opponent <knock>knocks</knock>, to add your <loose>loose cards</loose> to their <meld>melds</meld>, so that those cards no longer count against you.
glossary-loose = Loose card
glossary-loose-means = A card that is in no <meld>meld</meld>. It counts towards your <deadwood>deadwood</deadwood>.
glossary-meld = Meld
glossary-meld-means = Three or more cards that belong together: a <set>set</set> or a <run>run</run>. No card can be in two melds.
glossary-oklahoma = Oklahoma
glossary-oklahoma-means = Rules in which the <upcard>upcard</upcard> sets the limit for knocking. If it is a 6, you need 6 <deadwood>deadwood</deadwood> or less.
glossary-pile = Pile
glossary-pile-means = The face-up discards. You may take the top one instead of drawing from the <stock>stock</stock>.
glossary-points-lost = Points lost
glossary-points-lost-means = How much less your moves score in a round, on average, than the best moves would. It measures your choices, and not your luck. A move’s <cost>cost</cost> also allows for the score and for this opponent, so costs add up to another figure.
glossary-rating = Rating
glossary-rating-means = A number for how well somebody plays. Higher is stronger. Yours comes from the moves that you choose, and not from who won.
glossary-round = Round
glossary-round-means = The play from one deal until somebody <knock>knocks</knock>, or only two cards are left in the <stock>stock</stock>. A game is several rounds.
glossary-round-robin = Round robin
glossary-round-robin-means = A way for three or more to play: everyone plays one game against everyone else.
glossary-run = Run
glossary-run-means = Three or more cards in a row in one suit, such as 4♠ 5♠ 6♠. Aces are always low.
glossary-set = Set
glossary-set-means = Three or four cards of the same rank, such as 7♥ 7♦ 7♣.
glossary-shutout = Shutout
glossary-shutout-means = A game in which the loser scored nothing. Some rules give the winner extra for it.
glossary-stock = Stock
glossary-stock-means = The face-down cards that you draw from. When only two are left, the round ends with no winner.
glossary-undercut = Undercut
glossary-undercut-means = When the knocker’s opponent ends with the same <deadwood>deadwood</deadwood> or less. They score the difference and a bonus, and the knocker scores nothing.
glossary-upcard = Upcard
glossary-upcard-means = The card turned face up at the deal. Each player in turn may take it, or pass.
offline-download = Download
offline-downloading = Downloading ginrummy…
offline-getting-ready = Getting ginrummy ready…
offline-so-far = { DECIMAL($done) } of { DECIMAL($total) } MB
offline-nearly-done = Nearly done
offline-saved = <b>This site is saved on your device.</b> You can now play with no connection.
offline-ok = OK
offline-got-it = Got it
offline-install = Keep ginrummy on your home screen
offline-install-dock = Keep ginrummy in your Dock
offline-install-why = It opens with one tap, and works with no connection.
offline-install-by-sharing = Tap <b>Share</b>, then <b>Add to Home Screen</b>. { offline-install-or-lose }
offline-install-by-menu = Choose <b>File</b>, then <b>Add to Dock</b>. { offline-install-or-lose }
offline-install-or-lose = Otherwise Safari erases your games and score pads if you stay away for a week.
offline-install-bring = To bring what you have along, <a>save a backup</a> and restore it there.
offline-install-no = No, thanks
offline-install-yes = Add it
offline-update = Update
offline-update-offered = <b>A new version is ready.</b> Your games and progress stay as they are.
offline-update-opening = <b>A new version is ready.</b> Opening it…
offline-update-other-tabs = <b>Close your other tab first.</b> This site is open there too. Then try again.
offline-update-incomplete = <b>A new version is ready.</b> It needs a connection. Please try again when you have one.
offline-update-later = Later
offline-update-now = Update now
offline-updated = <b>You have the new version.</b> Your games and progress are as they were.
offline-cannot-run = This browser can’t run ginrummy
offline-cannot-run-why = It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off.
  You can still read the rules.
offline-play-online = Play online instead
offline-read-rules = Read the rules
offline-stopped = The download stopped
offline-stopped-why = Check your connection, and try again. Your games are safe.
offline-newer = There is a newer version
offline-newer-why = It has saved your games. Close every tab of ginrummy, and open it again with a connection.
offline-stopping = ginrummy keeps stopping
offline-stopping-why = Closing other tabs and apps may help. Every move that you saw is saved.
offline-unsaved = Games won’t be saved here
offline-unsaved-why = This browser does not let the site keep anything, as in some private windows. You can play, and
  <a>save a backup</a> before you leave.
home-title = Learn and play gin rummy
home-welcome = Gin rummy, from your very first card
home-welcome-lead = Learn in about seven minutes, then play. It is free, with no sign-up.
home-learn = Learn to play
home-keep-learning = Keep learning
home-know-rules = I know the rules
home-play = Play
home-play-note = Against the computer
home-person = Play a person
home-person-note = A friend, a club, or anyone
home-friend = Play a friend
home-friend-note = Send them a link
home-friend-offline = With real cards
home-looking = Looking for your games…
home-continue = Continue
home-tab-title = ({ $count }) { $title }
home-game-with = With { LIST($names) }
home-table = Table { $code }
home-other-copy = Also played on another device
home-waiting = Waiting for players
home-round-standing = { $standing ->
    [ahead] Round { $number }: you lead, { $mine } to { $theirs }
    [behind] Round { $number }: you trail, { $mine } to { $theirs }
    [tied] Round { $number }: tied at { $mine }
   *[start] Round { $number }: no score yet
  }
home-game-standing = { $standing ->
    [ahead] Game { $number }: you lead, { $mine } to { $theirs }
    [behind] Game { $number }: you trail, { $mine } to { $theirs }
    [tied] Game { $number }: tied at { $mine }
   *[start] Game { $number }: no score yet
  }
home-deal = Today’s deal
home-deal-unknown = The same cards for everybody.
home-deal-note = Three rounds against { $name }, a computer. Everybody gets the same cards.
home-deal-in-play = You have begun. Carry on where you stopped.
home-streak = { $days ->
   *[other] { $days }-day streak
  }
home-deal-scored = Today’s deal: you scored { SIGNED($points) }
home-deal-resigned = Today’s deal: you resigned
home-own-puzzles = Puzzles from your games
home-own-puzzles-note = { $count ->
    [one] { $count } moment when you had a better move.
   *[other] { $count } moments when you had a better move.
  }
home-puzzle = Today’s puzzle
home-puzzle-note = Look at the cards, and find the best move.
home-puzzle-solved = Solved. There is a new one tomorrow.
opponent-pip-habit = Misses cards on the pile
opponent-pip-tip = Pip won’t punish you. Build your <meld>melds</meld>, and <knock>knock</knock>.
opponent-magpie-habit = Hoards high cards
opponent-magpie-tip = <knock>Knock</knock> early, and catch Magpie with a handful of kings.
opponent-sunny-habit = Never watches your cards
opponent-sunny-tip = Take what you need from the <pile>pile</pile>. Sunny will <discard>discard</discard> more of it.
opponent-ginny-habit = Hunts for gin
opponent-ginny-tip =
  <knock>Knock</knock> early. Late in a round, Ginny is ready to <undercut>undercut</undercut> you.
opponent-penny-habit = Forgets after two turns
opponent-penny-tip = Wait a little, and Penny <discard>discards</discard> what you collect.
opponent-dash-habit = Knocks at once
opponent-dash-tip = <discard>Discard</discard> your high cards, and be ready to <undercut>undercut</undercut> Dash.
opponent-reynard-habit = Sets traps
opponent-reynard-tip = If Reynard <discard>discards</discard> a nine, don’t answer with a nine.
opponent-baron-habit = Plays on when able to knock
opponent-baron-tip =
  Baron’s hand may be better than it seems. <knock>Knock</knock> early, or with very little
  <deadwood>deadwood</deadwood>.
opponent-rex-habit = Lies in wait to undercut
opponent-rex-tip = Late in a round, play for <gin>gin</gin>.
opponent-sage-habit = Thinks two turns ahead
opponent-sage-tip = Our strongest. <discard>Discard</discard> nothing close to what Sage has taken.
variant-rules-standard = Standard rules
variant-rules-modern = Modern rules
variant-rules-classic = Classic rules
variant-rules-oklahoma = Oklahoma rules
variant-rules-straight = Straight rules
variant-rules-hollywood = Hollywood rules
variant-rules-house = House rules
variant-standard = Standard
variant-standard-note = The game that the tutorial teaches.
variant-modern = Modern
variant-modern-note = After the game, the winner adds 100 points, and each round won adds 25.
variant-classic = Classic
variant-classic-note =
  A bonus of 20 for <gin>gin</gin> and 10 for an <undercut>undercut</undercut>, with more after the game.
variant-oklahoma = Oklahoma
variant-oklahoma-note =
  The <upcard>upcard</upcard> sets the limit for <knock>knocking</knock>. If it is a spade, the round scores double.
variant-straight = Straight
variant-straight-note = No <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-hollywood = Hollywood
variant-hollywood-note = Three games are scored at once. Win two.
variant-duel = Two players
variant-duel-note = The ordinary game: one against one.
variant-cutthroat = Cutthroat
variant-cutthroat-note = Two play a round while the third watches, and then takes the loser’s place.
variant-chouette = Chouette
variant-chouette-note = One player faces a team, whose members take turns, and change over after losing a round.
variant-partnership = Partnership
variant-partnership-note = Two teams play at once. The team that wins more in a round scores the difference.
variant-round-robin = Round robin
variant-round-robin-note = Everyone plays one game against everyone else.
variant-one-round = One round decides the game.
variant-target = { $target ->
    [one] The first to { $target } point wins.
   *[other] The first to { $target } points wins.
  }
variant-three-games = { $target ->
    [one] Three games to { $target } point run at once.
   *[other] Three games to { $target } points run at once.
  }
  Your first win counts in game one, your second in one and two, and later wins in every open game.
  { $playsOut ->
    [yes] All three are finished, and the greater total wins.
   *[no] Whoever wins two of them is the winner.
  }
variant-eleven-cards = The player who did not deal gets eleven cards, and starts by <discard>discarding</discard>.
variant-upcard-out-of-play = The <upcard>upcard</upcard> only sets the limit, and is out of play.
variant-gin-only = There is no <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-knock-limit = You may <knock>knock</knock> when your <deadwood>deadwood</deadwood> is { $limit } or less.
variant-upcard-limit = { $isCapped ->
    [yes] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>, up to { $limit }.
   *[no] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>.
  }
  { $aceAllowsOne ->
    [yes] An ace means a limit of 1.
   *[no] An ace means <gin>gin</gin> only.
  }
variant-fiftieth-card =
  When the <stock>stock</stock> is down to two cards, the last discard may be taken, but only to <knock>knock</knock>.
variant-spade-doubles = If the <upcard>upcard</upcard> is a spade, the round scores double.
variant-gin-bonus = <gin>Gin</gin> earns a bonus of { $bonus }.
  { $hasBigGin ->
    [yes] <big-gin>Big gin</big-gin> earns { $bigBonus }.
   *[no] There is no <big-gin>big gin</big-gin>.
  }
variant-undercut-or-equal =
  If you knock and your opponent has the same <deadwood>deadwood</deadwood> or less, they score instead, with a
  bonus of { $bonus }. That is an <undercut>undercut</undercut>.
variant-undercut =
  If you knock and your opponent has less <deadwood>deadwood</deadwood>, they score instead, with a bonus of
  { $bonus }. That is an <undercut>undercut</undercut>. With equal deadwood, nobody scores.
variant-deal-alternates = Players take turns to deal.
variant-winner-deals = The winner of a round deals the next.
variant-loser-deals = The loser of a round deals the next.
variant-game-bonus = { $doubles ->
    [yes] After the game, the winner adds { $bonus }, or double that if nobody else has points or has won a round.
   *[no] After the game, the winner adds { $bonus }.
  }
variant-points-double = The winner’s points double if nobody else has points or has won a round.
variant-box-bonus = After the game, each round won adds { $bonus }.
variant-gin-boxes = <gin>Gin</gin> adds { $bonus } more.
variant-undercut-boxes = An <undercut>undercut</undercut> adds { $bonus } more.
variant-everything-doubles = The winner’s whole total, with every bonus, doubles if nobody else has points or has won a round.
variant-open-pile = You may look through the <pile>pile</pile>.
variant-closed-pile = Only the top card of the <pile>pile</pile> shows.
learn-title = Lessons
learn-lead = First the rules, and then how to win.
learn-tutorial = Tutorial
learn-lesson-number = Lesson { $number }
learn-minutes = { $minutes ->
    [one] { $minutes } min
   *[other] { $minutes } min
  }
learn-step = Step { $step } of { $steps }
learn-some-skipped = Some steps skipped
learn-keep-learning = Keep learning
learn-start-here = Start here
learn-start-lesson = Start the lesson
learn-strategy = Strategy
learn-advanced = Advanced strategy
learn-advanced-note = Rules of thumb found in the computer’s own games, and tested in thousands of rounds.
learn-finished-count = { $finished ->
    [one] { $finished } of { $lessons } finished
   *[other] { $finished } of { $lessons } finished
  }
learn-the-rules = The rules
learn-one-page = All on one page
learn-one-page-note = The whole game, with pictures and a glossary.
learn-cannot-open-lesson = Can’t open this lesson
learn-cannot-open-step = Can’t open this step
learn-no-such-lesson = There is no such lesson.
learn-no-such-step = This lesson has no such step.
learn-minutes-in-all = { $minutes ->
    [one] { $minutes } min in all
   *[other] { $minutes } min in all
  }
learn-progress = Progress
learn-restart = Restart this step
learn-skip = Skip this step
learn-next-step = Next step
learn-finish = Finish
learn-choose-a-group = Choose one of the groups.
learn-scores = You { $yours }, opponent { $theirs }
learn-limit = Knock up to { $limit }
learn-gin-only = Gin only
learn-doubled = Double points
learn-seat-kept = Your seat is kept for you.
learn-to-table = To the table
learn-back-to-table = Back to the table
learn-back-to-table-note = Your seat is waiting for you.
learn-can-play = You can play gin rummy!
learn-whole-game = Here are the seven things to remember.
learn-to-remember = Here is what to remember.
learn-lesson-finished = Lesson finished.
learn-skipped = { $steps ->
    [one] You skipped { $steps } step.
   *[other] You skipped { $steps } steps.
  }
learn-play-step = Play step { $step }: { $title }
learn-first-game = Play your first game
learn-first-game-note = A quick game to { $target }, with a gentle opponent and hints when you ask.
learn-all-lessons = All lessons
learn-read-rules = Read the full rules
learn-try-it = Try it in a game
learn-start-again = Start this lesson again
lesson-basics-title = Learn gin rummy
lesson-basics-summary = The rules from the very start: melds, turns, knocking and gin.
lesson-basics-recap-melds =
    A <b><meld>meld</meld></b> is a <set>set</set> of one rank or a <run>run</run> in one suit: three cards or
    more. Aces are low.
lesson-basics-recap-turn =
    On your <b>turn</b>, <draw>draw</draw> from the <stock>stock</stock> or take from the <pile>pile</pile>.
    Then <discard>discard</discard> one card.
lesson-basics-recap-no-winner = { $last_cards ->
    [one] If the <b><stock>stock</stock></b> gets down to { $last_cards } card, the <round>round</round> ends
        with no winner.
   *[other] If the <b><stock>stock</stock></b> gets down to { $last_cards } cards, the <round>round</round> ends
        with no winner.
  }
lesson-basics-recap-knock =
    Your <loose>loose cards</loose> add up to your <b><deadwood>deadwood</deadwood></b>. With { $limit } or less
    after your <discard>discard</discard>, you may <b><knock>knock</knock></b>.
lesson-basics-recap-gin =
    No <deadwood>deadwood</deadwood> at all is <b><gin>gin</gin></b>, for a bonus of { $gin_bonus }.
lesson-basics-recap-undercut =
    After a <knock>knock</knock>, the other player may <b><lay-off>lay off</lay-off></b>. With equal or less
    <deadwood>deadwood</deadwood>, they <b><undercut>undercut</undercut></b> and score instead.
lesson-basics-recap-watch =
    <b>Watch the <pile>pile</pile>.</b> What your opponent takes tells you what not to
    <discard>discard</discard>.
lesson-basics-deal = The deal
lesson-basics-deal-hand =
    Welcome! Gin rummy is a game for two. You each get a <b>hand</b> of ten cards. Yours is at the bottom, and
    your opponent’s is face down at the top.
lesson-basics-deal-stock =
    The rest of the deck lies face down: that is the <b><stock>stock</stock></b>. One card is turned up beside
    it, to start the <b><pile>pile</pile></b>.
lesson-basics-deal-aim =
    Sort your cards into matching groups before your opponent does. Each deal is a <b><round>round</round></b>
    that wins points, and the first to <b>{ $target }</b> wins the game.
lesson-basics-melds = Melds and deadwood
lesson-basics-melds-set =
    A matching group is called a <b><meld>meld</meld></b>. One kind is a <b><set>set</set></b>: three or four
    cards of the same rank, like your sevens.
lesson-basics-melds-run =
    The other kind is a <b><run>run</run></b>: three or more in a row, all in one suit. Aces are always low, so
    A‑2‑3 is a run but Q‑K‑A is not.
lesson-basics-melds-loose =
    Cards in no <meld>meld</meld> are <b><loose>loose cards</loose></b>, and they count against you. An ace
    counts 1, a jack, queen or king 10, and the others their number.
lesson-basics-melds-deadwood =
    Their total is your <b><deadwood>deadwood</deadwood></b>: { $sum } = <b>{ $deadwood }</b>. It is always
    shown under your hand. The lower, the better!
lesson-basics-spot = Spot the meld
lesson-basics-spot-task = Your turn to try. Only one of these three groups is a <meld>meld</meld>. <b>Which one?</b>
lesson-basics-spot-answer = Choose 8♣ 9♣ 10♣: three in a row, all clubs.
lesson-basics-spot-not-hearts =
    They are all hearts, but the ace is always low. It comes before the 2, and never after the king.
lesson-basics-spot-not-mixed =
    They are in a row, but a <run>run</run> needs one suit. The 6♠ is a spade between two diamonds.
lesson-basics-spot-done =
    Yes! 8♣ 9♣ 10♣ are in a row and in one suit, so they make a <run>run</run>. From here on, the table groups
    your <meld>melds</meld> for you.
lesson-basics-turn = One card in, one out
lesson-basics-turn-take =
    A turn starts with one new card. You <b><draw>draw</draw></b> a hidden one from the <stock>stock</stock>, or
    <b>take</b> the top of the <pile>pile</pile>. The 3♠ fits your <run>run</run>. <b>Take it.</b>
lesson-basics-turn-take-answer = Press <b>Take 3♠</b>, below your hand.
lesson-basics-turn-not-draw =
    The <stock>stock</stock> is a gamble, but the 3♠ is sure to help: it makes your <run>run</run> longer. Take
    it from the <pile>pile</pile>.
lesson-basics-turn-discard =
    Now <b><discard>discard</discard></b>: put one card on the <pile>pile</pile>, never the one you just took.
    Your highest <loose>loose card</loose> is usually best. <b>Choose it, then press Discard.</b>
lesson-basics-turn-discard-answer = Choose the K♦, which counts 10, then press <b>Discard</b>.
lesson-basics-turn-not-nine =
    Close! That leaves { $deadwood_after } <deadwood>deadwood</deadwood>. One of your <loose>loose cards</loose>
    counts even more than the 9♥.
lesson-basics-turn-done =
    Well played. Your <deadwood>deadwood</deadwood> is down to <b>{ $deadwood }</b>. That is a whole turn: one
    card in, one card out.
lesson-basics-knock = Knocking
lesson-basics-knock-intro =
    Here is a later hand. You drew the 6♥. When your <discard>discard</discard> leaves <b>{ $limit } or less</b>
    <deadwood>deadwood</deadwood>, you may end the round. That is called a <b><knock>knock</knock></b>.
lesson-basics-knock-task = Without the K♣ you have only { $deadwood_after }. <b>Choose the K♣, then press Knock.</b>
lesson-basics-knock-answer = Choose the K♣ just once, press <b>Knock</b>, and confirm.
lesson-basics-knock-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and gives your opponent time to catch up. Press
    <b>Knock</b> instead.
lesson-basics-knock-lay-off =
    Both hands go face up. Your opponent may <b><lay-off>lay off</lay-off></b>: add <loose>loose cards</loose>
    to your <meld>melds</meld>. Their 7♥ fits your <run>run</run>. That leaves them { $defender_deadwood }.
lesson-basics-knock-done = { $points ->
    [one] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } point</b>.
   *[other] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } points</b>.
  }
lesson-basics-gin = Going gin
lesson-basics-gin-task =
    You drew the 4♣. With the right <discard>discard</discard>, you have no <deadwood>deadwood</deadwood> at
    all. That is <b><gin>gin</gin></b>, the best way to end a round. <b>Go gin!</b>
lesson-basics-gin-answer = Choose the 9♥, your only loose card, then press <b>Gin</b>.
lesson-basics-gin-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and you would miss your bonus. Press <b>Gin</b>
    instead.
lesson-basics-gin-not-ace =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. Keep your clubs together.
lesson-basics-gin-not-four =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. The 4♣ belongs in your <run>run</run>.
lesson-basics-gin-score =
    Gin! Nothing may be <lay-off>laid off</lay-off> on a <gin>gin</gin> hand, not even their 7♠ or 5♣.
    { $points ->
      [one] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } point</b>.
     *[other] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } points</b>.
    }
lesson-basics-gin-big =
    Once in a while, all eleven cards <meld>meld</meld> and you need not <discard>discard</discard> at all. That
    is <b><big-gin>big gin</big-gin></b>, and its bonus is { $big_gin_bonus }.
lesson-basics-defend = Laying off
lesson-basics-defend-intro =
    This time your opponent <knock>knocks</knock>, with { $knocker_deadwood }. You have { $deadwood }, but don’t
    give up! You may <b><lay-off>lay off</lay-off></b>: add your <loose>loose cards</loose> to their
    <meld>melds</meld>.
lesson-basics-defend-task =
    Choose a <loose>loose card</loose>, then the <meld>meld</meld> that it fits. One card can make room for the
    next. <b>Lay off all you can, then press Done.</b>
lesson-basics-defend-answer =
    The 4♠ and 9♠ go on the spade run. The 10♠ goes after the 9♠, or with the tens. Then press <b>Done</b>.
lesson-basics-defend-done =
    An <b><undercut>undercut</undercut></b>! If your <deadwood>deadwood</deadwood> is equal to the knocker’s or
    lower, you score instead: the difference plus { $bonus }.
    { $points ->
      [one] That is <b>{ $points } point</b>.
     *[other] That is <b>{ $points } points</b>.
    }
lesson-basics-watch = Reading the pile
lesson-basics-watch-intro =
    One last skill. Your opponent’s cards are hidden, but the <pile>pile</pile> gives them away. Press Next, and
    <b>watch what they take</b>.
lesson-basics-watch-took =
    They took the 8♥ and discarded the K♠. So they want eights, or hearts near the 8♥. It seems they don’t need
    kings.
lesson-basics-watch-task =
    You drew the 2♦. Your two nines count the same, but one of them could help your opponent. <b>Discard the
    safer nine.</b>
lesson-basics-watch-answer = Discard the 9♣. It can’t join the 8♥ in any meld.
lesson-basics-watch-not-heart =
    Careful! They hold the 8♥, so your 9♥ could finish a <run>run</run> like one of these:
lesson-basics-watch-done =
    Just so. The 9♣ is no use with their 8♥, and the 9♥ stays safely with you. You are thinking like a
    gin rummy player already!
correction-nothing-to-play = There is nothing to play just now.
correction-choose-a-group = Choose one of the groups.
correction-better-move = That is allowed, but there is a better move here. Have another look.
correction-play-on = You may <knock>knock</knock>, but here you do better to play on. Choose a card to <discard>discard</discard>.
correction-end-the-round =
    Right card! But a plain <discard>discard</discard> plays on. This is the moment to end the round.
correction-safer-melds = Right card! Now look under <b>Other ways to knock</b> for a safer way to show it all.
correction-whole-melds =
    That way of showing your cards leaves more than { $least }. Keep your <meld>melds</meld> whole.
correction-shortens-run =
    Discarding the { CARD($card) } shortens your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-shortens-set =
    Discarding the { CARD($card) } shortens your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-run =
    Discarding the { CARD($card) } breaks your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-set =
    Discarding the { CARD($card) } breaks your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-too-low =
    The { CARD($card) } only counts { $value }, so discarding it leaves { $left } <deadwood>deadwood</deadwood>.
    Another card gets you down to { $least }.
correction-better-discard = Discarding the { CARD($card) } leaves { $left }, but there is a better move here.
correction-take-it =
    Look at the { CARD($card) } again. With it, you can get down to { $least } <deadwood>deadwood</deadwood>.
correction-fits-but-draw =
    The { CARD($card) } does fit, but here a hidden card from the <stock>stock</stock> offers you more.
correction-no-meld =
    The { CARD($card) } makes no <meld>meld</meld> for you, and your opponent would see you take it.
correction-other-melds = You can be left with less. Press Undo, and try your cards on other <meld>melds</meld>.
correction-more-to-lay-off =
    Not yet!
    { $cards ->
      [one] You can <lay-off>lay off</lay-off> { $cards } more card.
     *[other] You can <lay-off>lay off</lay-off> { $cards } more cards.
    }
    Look at both ends of each <run>run</run>.
table-passed = { $who ->
    [you] You passed up { CARD($card) }.
    [opponent] Your opponent passed up { CARD($card) }.
   *[name] { $name } passed up { CARD($card) }.
  }
table-took = { $who ->
    [you] You took { CARD($card) }.
    [opponent] Your opponent took { CARD($card) }.
   *[name] { $name } took { CARD($card) }.
  }
table-drew = { $who ->
    [you] You drew { CARD($card) }.
    [opponent] Your opponent drew { CARD($card) }.
   *[name] { $name } drew { CARD($card) }.
  }
table-drew-unseen = { $who ->
    [you] You drew a card.
    [opponent] Your opponent drew a card.
   *[name] { $name } drew a card.
  }
table-discarded = { $who ->
    [you] You discarded { CARD($card) }.
    [opponent] Your opponent discarded { CARD($card) }.
   *[name] { $name } discarded { CARD($card) }.
  }
table-took-and-discarded = { $who ->
    [you] You took { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent took { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } took { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-and-discarded = { $who ->
    [you] You drew { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent drew { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } drew { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-unseen-and-discarded = { $who ->
    [you] You drew a card and discarded { CARD($discard) }.
    [opponent] Your opponent drew a card and discarded { CARD($discard) }.
   *[name] { $name } drew a card and discarded { CARD($discard) }.
  }
table-knocked = { $who ->
    [you] You knocked.
    [opponent] Your opponent knocked.
   *[name] { $name } knocked.
  }
table-last-passed = Passed up { CARD($card) }
table-last-took = Took { CARD($card) }
table-last-drew = Drew { CARD($card) }
table-last-drew-unseen = Drew a card
table-last-discarded = Discarded { CARD($card) }
table-last-took-and-discarded = Took { CARD($card) }, discarded { CARD($discard) }
table-last-drew-and-discarded = Drew { CARD($card) }, discarded { CARD($discard) }
table-last-drew-unseen-and-discarded = Drew, discarded { CARD($discard) }
table-knocked-and-won = { $who ->
    [you] You knocked and won
    [opponent] Your opponent knocked and won
   *[name] { $name } knocked and won
  }
table-went-gin = { $who ->
    [you] You went gin!
    [opponent] Your opponent went gin!
   *[name] { $name } went gin!
  }
table-went-big-gin = { $who ->
    [you] You went big gin!
    [opponent] Your opponent went big gin!
   *[name] { $name } went big gin!
  }
table-you-undercut = You undercut them!
table-undercut-you = { $who ->
    [opponent] Your opponent undercut you!
   *[name] { $name } undercut you!
  }
table-undercut-other = { $name } undercut { $loser }!
table-scores = { $who ->
    [you] { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
      }
    [opponent] { $points ->
        [one] Your opponent scores { $points } point.
       *[other] Your opponent scores { $points } points.
      }
   *[name] { $points ->
        [one] { $name } scores { $points } point.
       *[other] { $name } scores { $points } points.
      }
  }
table-knocked-with = { $who ->
    [you] You knocked with <b>{ $deadwood }</b>
    [opponent] Your opponent knocked with <b>{ $deadwood }</b>
   *[name] { $name } knocked with <b>{ $deadwood }</b>
  }
table-stock-ran-out = <b>No winner.</b> The <stock>stock</stock> is down to two cards, so nobody scores.
table-nobody-drew = <b>No winner.</b> Nobody drew from the <stock>stock</stock>, so nobody scores.
table-call-knock = Knock!
table-call-gin = Gin!
table-call-big-gin = Big gin!
table-call-undercut = Undercut!
table-points = { $points ->
    [one] point
   *[other] points
  }
table-your-deadwood = your deadwood
table-their-deadwood = their deadwood
table-named-deadwood = { $name }’s deadwood
table-gin-bonus = <gin>gin bonus</gin>
table-big-gin-bonus = <big-gin>big gin bonus</big-gin>
table-undercut-bonus = <undercut>undercut bonus</undercut>
table-all-times = all × { $times }
table-spade-upcard = spade upcard
table-laid-off = { $count ->
   *[other] { $count } laid off
  }
table-is-playing = { $who ->
    [opponent] Your opponent is playing…
   *[name] { $name } is playing…
  }
table-is-laying-off = { $who ->
    [opponent] Your opponent is <lay-off>laying off</lay-off>…
   *[name] { $name } is <lay-off>laying off</lay-off>…
  }
table-last-chance =
    <b>The last chance.</b> Take the { CARD($top) } and <knock>knock</knock>, or pass, and nobody scores.
table-no-last-chance = The { CARD($top) } would not let you <knock>knock</knock>. <b>Pass</b>, and nobody scores.
table-take-or-pass = <b>Take the <upcard>upcard</upcard></b>, { CARD($top) }, or pass.
table-choose-lay-off = <b>Choose a card to <lay-off>lay off</lay-off></b>, then a <meld>meld</meld> for it.
table-nothing-to-lay-off = Nothing more helps. <b>Press Done.</b>
table-draw-or-take = <b>Your turn.</b> Draw, or take the { CARD($top) }.
table-draws-left = { $draws ->
    [one] Only { $draws } draw left!
   *[other] Only { $draws } draws left!
  }
table-both-passed = You both passed. <b>Draw from the <stock>stock</stock>.</b>
table-have-big-gin = All eleven cards <meld>meld</meld>. <b>You have <big-gin>big gin</big-gin>!</b>
table-have-gin = <b>You have <gin>gin</gin>!</b> Press Gin to end the round.
table-must-knock = You took the last discard, so <b><knock>knock</knock> now.</b>
table-can-knock = <b>You can <knock>knock</knock></b> with { $deadwood }, or <discard>discard</discard> and play on.
table-dealt-eleven = You were dealt eleven.
table-choose-discard = <b>Choose a card to <discard>discard</discard>.</b>
table-last-turn = This is the last turn!
table-choose-first = First choose a card from your hand.
table-fits-two = The { CARD($card) } fits two <meld>melds</meld>. Choose one of them.
table-nothing-to-undo = You have not <lay-off>laid off</lay-off> any card yet.
table-already-ended = This round has already ended.
table-gin-only = Only <gin>gin</gin> can end this round.
table-knock-on-your-turn = You can only <knock>knock</knock> on your own turn.
table-gin-on-your-turn = You can only go <gin>gin</gin> on your own turn.
table-draw-before-knock = Draw or take a card first. You <knock>knock</knock> as you discard.
table-draw-before-gin = Draw or take a card first. You go <gin>gin</gin> as you discard.
table-too-much-to-knock =
    To <knock>knock</knock> you need <deadwood>deadwood</deadwood> of { $limit } or less. Your best discard
    leaves { $least }.
table-too-much-for-gin =
    To go <gin>gin</gin> you need no <deadwood>deadwood</deadwood>. Your best discard leaves { $least }.
table-draw = Draw
table-pass = Pass
table-take = Take
table-take-card = Take { CARD($card) }
table-discard = Discard
table-discard-card = Discard { CARD($card) }
table-lay-off = Lay off
table-lay-off-card = Lay off { CARD($card) }
table-done = Done
table-undo = Undo
table-knock = Knock
table-gin = Gin
table-big-gin = Big gin
table-deadwood = Deadwood
table-stock = Stock <b>{ $count }</b>
table-pile = Pile
table-your-hand = Your hand
table-opponent = Opponent
table-set = set
table-run = run
table-new = new
table-see-pile = See pile
table-pile-title = The pile
table-pile-note = The face-up discards, newest first. Only the top one can be taken.
table-sort = Sort
table-sort-title = Sort your hand
table-sort-melds = By melds
table-sort-suit = By suit
table-sort-rank = By rank
table-sort-note = Or drag the cards into any order you like.
table-dealt = The cards are dealt.
table-deadwood-is = Your deadwood is { $deadwood }.
table-deadwood-after = Deadwood { $deadwood }, or { $after } after the { CARD($card, form: "spoken") }
table-stock-spoken = { $count ->
    [one] Stock, { $count } card
   *[other] Stock, { $count } cards
  }
table-pile-spoken = Pile, { CARD($top, form: "spoken") } on top
table-pile-empty = Pile, empty
table-hidden-cards = { $count ->
    [one] { $count } hidden card
   *[other] { $count } hidden cards
  }
table-lay-off-on = Lay off on { CARDS($meld, form: "spoken", join: "comma") }
table-in-set = in a set
table-in-run = in a run
table-just-drawn = new
table-knock-title = Knock with { $deadwood } deadwood?
table-go-gin-title = Go gin?
table-knock-shows = You discard the { CARD($card) } face down, and show:
table-knock-risk =
    You win if your opponent is left with more <deadwood>deadwood</deadwood> than you. If they have less,
    or usually the same, they <undercut>undercut</undercut> you and earn a bonus.
table-other-knocks = Other ways to knock
table-choose-knock = Choose what to discard and show
table-knock-way = Discard { CARD($card) }, leaving { $deadwood }
table-knock-with = Knock with { $deadwood }
table-go-gin = Go gin
table-go-big-gin = Go big gin
table-gin-title = You have gin!
table-big-gin-title = You have big gin!
table-gin-is-better = <b>You have <gin>gin</gin>.</b> It wins this round for certain, with a bonus.
table-big-gin-is-better = <b>You have <big-gin>big gin</big-gin>.</b> It wins this round, with a bonus.
table-gin-or-discard =
    <gin>Gin</gin> wins this round now, with a bonus. If you only discard the { CARD($card) }, the round goes on.
table-big-gin-or-discard =
    <big-gin>Big gin</big-gin> wins this round now, with a bonus. If you discard the { CARD($card) },
    the round goes on.
table-discard-anyway = Discard anyway
move-not-in-hand-shown = The { CARD($card) } is not in the hand shown.
move-in-two-melds = The { CARD($card) } can’t be in two <meld>melds</meld> at once.
move-not-a-meld = { CARDS($cards) } is not a <meld>meld</meld>. { move-what-a-meld-is }
move-empty-meld = An empty group is not a <meld>meld</meld>. { move-what-a-meld-is }
move-what-a-meld-is = A meld is three or more cards of one rank, or three or more in a row in one suit.
move-offer-first = The round starts with an offer: take the face-up card, or pass.
move-draw-first =
  Start your turn by drawing from the <stock>stock</stock> or taking the top card of the <pile>pile</pile>.
move-discard-next = You have drawn already. Now <discard>discard</discard> a card, or <knock>knock</knock>.
move-lay-off-next = Your opponent has knocked. <lay-off>Lay off</lay-off> what you can, then say you are done.
move-round-over = This round is over.
move-out-of-turn = It isn’t your turn yet.
move-not-held = You don’t hold the { CARD($card) }.
move-last-offer =
  The <stock>stock</stock> is down to two cards. Take the last discard to <knock>knock</knock>, or pass.
move-dealt-eleven = You were dealt eleven cards, so start by discarding one.
move-just-taken =
  You just took the { CARD($card) } from the <pile>pile</pile>, so you can’t discard it this turn.
move-both-passed = You both passed that card, so draw from the <stock>stock</stock>.
move-last-only-to-knock =
  The last discard may be taken only to <knock>knock</knock>, and the { CARD($card) } would not let you. Pass.
move-must-knock = You took the last discard, so you must <knock>knock</knock>.
move-does-not-fit = The { CARD($card) } doesn’t fit { CARDS($meld) }.
move-fits-no-meld = The { CARD($card) } doesn’t fit any of the knocker’s <meld>melds</meld>.
move-fits-two-melds = The { CARD($card) } fits two <meld>melds</meld>. Choose one.
move-no-big-gin = These rules have no <big-gin>big gin</big-gin>, so the knocker must discard a card.
move-not-big-gin =
  <big-gin>Big gin</big-gin> needs all eleven cards in <meld>melds</meld>, but that leaves out
  { CARDS($loose) }. Any other knock discards a card first.
move-over-limit =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. A <knock>knock</knock> needs { $limit } or less.
move-gin-only =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. Only <gin>gin</gin> can end this round.
move-game-over = The game is over.
move-round-not-over = Finish this round before dealing the next.
move-needs-card = “{ $verb }” takes one card, as in “{ $verb } KD”.
move-takes-no-card = “{ $verb }” takes no card.
move-shows-no-melds = “{ $verb }” shows no <meld>melds</meld>.
move-lays-nothing-off = “{ $verb }” puts no card on a <meld>meld</meld>.
move-unknown = “{ $text }” is not a move. Moves are: { LIST($verbs, join: "comma") }.
move-not-gin = That leaves { $deadwood }, so it is a <knock>knock</knock>, not <gin>gin</gin>.
move-none-to-judge = There are no more draws or discards to judge in this round.
move-not-theirs-to-judge = Only the player whose turn it is has moves to judge.
move-not-legal = “{ $move }” is not a legal move here.
move-nothing-to-guess = The hands are being shown, so there is nothing left to guess.
move-watcher = Only a player’s view can be analysed: a watcher has no hand.
house-rule-options = Options
house-rule-change = Change
house-rule-rules = Rules
house-rule-length = Length of the game
house-rule-one-round = One round
house-rule-to = To { $target }
house-rule-short = Short, to { $target }
house-rule-all = House rules
house-rule-all-changed = { $count ->
   *[other] House rules ({ $count } changed)
  }
house-rule-undo = Undo my changes
house-rule-range = Enter a whole number from { $least } to { $most }.
house-rule-play = The play
house-rule-play-note = How the <upcard>upcard</upcard>, <knock>knocking</knock> and the <pile>pile</pile> work.
house-rule-knock-limit = Knock limit, or 0 for gin only
house-rule-oklahoma = The upcard sets the knock limit
house-rule-ace-limit = An ace upcard allows a knock with 1
house-rule-eleven-cards = Whoever did not deal gets eleven cards, and discards first
house-rule-fiftieth-card = When the stock is down to two cards, the last discard may be taken to knock
house-rule-open-pile = Players may look through the pile
house-rule-dealer = Who deals next
house-rule-dealer-alternate = In turn
house-rule-dealer-winner = The winner
house-rule-dealer-loser = The loser
house-rule-round = Scoring a round
house-rule-round-note =
  What <gin>gin</gin>, <big-gin>big gin</big-gin> and an <undercut>undercut</undercut> are worth.
house-rule-gin-bonus = Gin bonus
house-rule-undercut-bonus = Undercut bonus
house-rule-equal-undercuts = Equal deadwood is an undercut
house-rule-big-gin = Big gin is allowed
house-rule-big-gin-bonus = Big gin bonus
house-rule-spade-doubles = A spade upcard doubles the round
house-rule-end = The end of the game
house-rule-end-note = Some players add <box>boxes</box>, or more for a <shutout>shutout</shutout>.
house-rule-target = Play to
house-rule-game-bonus = Game bonus, for the winner
house-rule-box = A box, for each round won
house-rule-gin-boxes = Extra boxes for gin
house-rule-undercut-boxes = Extra boxes for an undercut
house-rule-shutout = A shutout counts double
house-rule-shutout-scope = What a shutout doubles
house-rule-shutout-bonus = The bonus
house-rule-shutout-points = The points
house-rule-shutout-both = Both
house-rule-shutout-everything = Everything, boxes too
house-rule-hollywood = Score three games at once
house-rule-plays-out = Finish all three, and the greater total wins
`),ps=new ti(fa,{useIsolating:!1,transform:e=>mo(pa(e.replaceAll(`
`,` `))),functions:function(e){let t=([t],{form:n,join:r})=>{let i=ns(t).map(t=>n?e(`${n}`,t):po(t));return r?ro(i,r):i.join(` `)};return{CARD:t,CARDS:t,COUNT:([e])=>new es(ns(e).length),LIST:([e],{join:t})=>ro(ns(e),t),DECIMAL:rs(eo),PERCENT:rs(to),SIGNED:rs(no)}}((e,t)=>tc(`card-${e}`,{card:po(t),rank:t.charAt(0),suit:t.charAt(1)}))});ps.addResource(fs);var ms=e=>fs.body.map(({id:e})=>e).filter(t=>t.startsWith(e)),hs=!1;async function gs(){let{default:e}=await us(async()=>{let{default:e}=await import(`./part-C6aC3Jy7.js`);return{default:e}},[]);hs||ps.addResource(new ca(e)),hs=!0}function _s(e){return typeof e!=`object`||!e?!1:`facts`in e&&!ps.hasMessage(e.id)||Object.values(e).some(_s)}async function ec(e){!hs&&_s(e)&&await gs().catch(()=>Promise.reject(new _e(N(`fault-unreachable`))))}function tc(e,t){let n=ps.getMessage(e)?.value,r=n?[]:[Error(`missing`)],i=n?ps.formatPattern(n,t,r):e;for(let t of r)console.error(`${e}: ${t.message}`);return i}function nc(e){return typeof e==`number`?new es(e):typeof e==`boolean`?e?`yes`:`no`:typeof e==`string`?ds.test(e)?`⁨${go(e)}⁩`:go(e):`id`in e?rc(e):new ts(e.map(e=>nc(e).toString()))}function rc(e){if(!(`id`in e))return e.map(rc).join(` `);let t=Object.entries(e.facts);return tc(e.id,Object.fromEntries(t.map(([e,t])=>[e,nc(t)])))}function W(e,t={}){return ho(rc(typeof e==`string`?{id:e,facts:t}:e))}var ic=!1,ac=Promise.resolve(),oc=e=>e.then(ec,e=>ec(et(e))).then(()=>e);function G(e,t,n){let r=()=>oc(P.call(e,t,n));if(ic||!pe.includes(e))return r();let i=ac.then(r);return ac=i.then(()=>ic=!0).catch(()=>{}),i}function sc(e,t,n=0){let r=t&&e+JSON.stringify(t),[i,a]=L({});return z(()=>{if(!t||i.key===r&&i.edition===n&&i.data)return;let o=new AbortController,s=i.key===r?i.data:void 0,c=e=>{let t=e instanceof tt?s:void 0;a({key:r,edition:n,data:t,error:uc(e)})};return G(e,t,o.signal).then(e=>o.signal.aborted||a({key:r,edition:n,data:e}),e=>o.signal.aborted||c(e)),()=>o.abort()},[r,n]),i.key===r?i:{}}async function*cc(e){let t=null;do{let n=await G(e,{before:t});yield n,(t=n.next)&&await lc()}while(t)}var lc=()=>new Promise(e=>setTimeout(e,21)),uc=e=>W(et(e));function dc(e,t,n){let r=B(n);r.current=n,z(()=>{let n=e=>r.current(e);return e.addEventListener(t,n),()=>e.removeEventListener(t,n)},[e,t])}function fc(e,t){let[,n]=L({}),r=()=>n({});return dc(e,t,r),r}var pc=`ginrummy:1:`,mc=new Map,hc=new EventTarget,gc=[],_c=/^(lesson:[\w-]+|puzzles|puzzle-filter|me|settings|sort|explained|new-game|new-table|today)$/,el=/^(lesson:|puzzles$)/,K=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function tl(e){try{return{...mc.get(e)??JSON.parse(localStorage.getItem(pc+e)??`{}`)}}catch{return{}}}function nl(e,t){let{changedAt:n,...r}=tl(e);return{...t,...r}}function rl(e){let t=[...mc.keys()];try{let e=Object.keys(localStorage).filter(e=>e.startsWith(pc));t.push(...e.map(e=>e.slice(11)))}catch{}let n=t.filter(t=>e.test(t));return Object.fromEntries(n.map(e=>[e,tl(e)]))}function il(e,t){try{localStorage.setItem(pc+e,JSON.stringify(t)),mc.delete(e)}catch{mc.set(e,t)}hc.dispatchEvent(new Event(e));for(let t of gc)t(e)}var al=e=>gc.push(e);function ol(e){mc.delete(e);try{localStorage.removeItem(pc+e)}catch{}}function sl(e,t){let n=tl(e),r=Object.entries(t).filter(([e,t])=>!K(t,n[e]));if(!r.length)return;let i={...n,...t};if(_c.test(e)&&!el.test(e)){i.changedAt={...n.changedAt};for(let[e]of r)i.changedAt[e]=Math.max(Date.now()/1e3,(i.changedAt[e]??0)+.001)}il(e,i)}addEventListener(`storage`,({key:e})=>{e?.startsWith(pc)&&hc.dispatchEvent(new Event(e.slice(11)))});function q(e,t){fc(hc,e);let n=function(e,t){return dt=8,rn(function(){return e},t)}(t=>sl(e,t),[e]);return[nl(e,t),n]}var cl=60,ll=[`order`,`deals`,`told`],ul=()=>nl(`visited`,{tables:[]}).tables;function dl(e){let t=[...new Set([e,...ul()])];il(`visited`,{tables:t.slice(0,cl)});for(let e of t.slice(cl))for(let t of ll)ol(`${t}:${e}`)}var fl=`basics`,pl=()=>sc(`lessons.list`,{}),ml={step:0,inputs:[],finished:!1,done:null,rank:[0,0]},hl=({step:e,done:t})=>t??[...Array(e).keys()],gl=e=>nl(`lesson:${e}`,ml),_l=({step:e,inputs:t})=>[e,t];function eu(e){let[t,n]=q(`lesson:${e}`,ml),r=B({place:_l(t),jumps:0}),[,i]=L({});return K(r.current.place,_l(t))||(r.current={place:_l(t),jumps:r.current.jumps+1}),{progress:t,move:function(t){let a=gl(e);if(!K(r.current.place,_l(a)))return i({});let o=[...new Set([...hl(a),...t.done??[]])],s={...a,...t,done:o,finished:a.finished||!!t.finished};if(K(_l(s),_l(a)))return;r.current.place=_l(s);let[c=0,l=0]=a.rank;n({...s,rank:[Math.max(c,o.length),l+1]})},jumps:r.current.jumps}}var tu=`/static/`;function nu(e){return e}function ru(e){let{origin:t,pathname:n,search:r,hash:i}=e;if(t!==location.origin||!n.startsWith(`/`)||n.startsWith(tu))return null;let a=n.slice(0).replace(/index\.html$/,``);return`${a.replace(/\/$/,``)}${i.slice(1)}`,{path:a,search:r,hash:i}}var iu=8,au=RegExp(`^[2-9A-HJKMNP-Z]{${iu}}$`),ou=5;function su(e){return e.replace(/(%[0-9a-f]{2})+/gi,e=>{let t=e.slice(1).split(`%`);return new TextDecoder().decode(Uint8Array.from(t,e=>Number.parseInt(e,16)))}).normalize(`NFKC`).replace(/\p{Cf}/gu,``)}var cu=e=>e.toUpperCase().match(/[\p{L}\p{N}]+/gu)??[];function lu(e,t){let n=``;for(let r of e.slice(t,t+iu))n.length<iu&&(n+=r);return au.test(n)?[n]:[]}function uu(e){let[,...t]=su(e).split(/\/t\//i),n=cu(su(e)),r=t.length?t.flatMap(e=>lu(cu(e),0)):n.flatMap((e,t)=>lu(n,t)),i=e=>Number(/\d/.test(e));return[...new Set(r)].sort((e,t)=>i(t)-i(e)).slice(0,ou)}var du=e=>`${e.slice(0,4)}-${e.slice(4)}`;function fu(e){return su(e).match(/(?:#|^\s*)([\w-]{32})(?!\w)/)?.[1]}for(let e of document.querySelectorAll(`link[rel*=icon], [rel=manifest]`))e.setAttribute(`href`,e.href);var pu=t.vnode;t.vnode=e=>{pu?.(e);let{type:t,props:n}=e;if(typeof t!=`string`)return;let r=n;r.href&&=nu(r.href),r.src&&=nu(r.src)};var mu=()=>ru(location)??{path:`/`,search:``,hash:``},hu=e=>location.origin+nu(e);function gu(e){history.replaceState(history.state,``,nu(e))}function _u(e,{replace:t=!1}={}){history[t?`replaceState`:`pushState`](null,``,nu(e)),dispatchEvent(new PopStateEvent(`popstate`)),scrollTo(0,0)}async function ed(e){let{path:t}=mu(),{id:n}=await e;mu().path===t&&_u(`/t/${n}`)}addEventListener(`click`,e=>{let t=e.target instanceof Element?e.target.closest(`a`):null,n=e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,r=t&&!t.hasAttribute(`download`)&&ru(t);!r||r.hash||n||(e.preventDefault(),_u(r.path+r.search))});function td(){let{path:e,search:t,hash:n}=mu(),r=function(e){let[t]=/^\/t\//i.test(e)?uu(e):[];return t?`/t/${t}`:su(e).match(/^((?:\/[\w-]+)+)[^\p{L}\p{N}]*$/u)?.[1]??e}(e);return r!==e&&gu(r+t+n),r}function nd(){let[e,t]=L(td);return dc(window,`popstate`,()=>t(td())),e}function rd(){return fc(window,`popstate`),new URLSearchParams(mu().search)}function id(e){let t=fc(window,`popstate`);return{shown:history.state?.[e],open(n){history.pushState({...history.state,[e]:n},``),t(),scrollTo(0,0)},close:()=>history.back()}}var ad={title:document.title,count:0};function od(e){let{title:t,count:n}=Object.assign(ad,e);document.title=n?W(`home-tab-title`,{count:n,title:t}):t}function sd(e){R(()=>od({title:W(`frame-title`,{page:e})}),[e])}var cd={relaxed:1500,steady:850,quick:350,instant:0},ld={smaller:.82,medium:1,larger:1.2},ud={deck:matchMedia(`(max-width: 599px), (max-height: 520px)`).matches?`large`:`classic`,cardSize:`medium`,pace:`steady`,sounds:!1,fourColours:!1,autoLayOff:!1,takeBacks:!1,tutor:!1,outs:!1,risks:!1,cardMap:!1};function dd(){return q(`settings`,ud)}function fd(){let[e,t]=q(`anyone`,{isOffered:!0}),{data:n}=sc(`seeks.is_offered`,P.isShared?{}:null);return R(()=>void(n!==void 0&&t({isOffered:n})),[n]),P.isShared&&(n??e.isOffered)}var pd=0;function J(e,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:e,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--pd,__i:-1,__u:0,__source:a,__self:o};if(typeof e==`function`&&(s=e.defaultProps))for(c in s)l[c]===void 0&&(l[c]=s[c]);return t.vnode&&t.vnode(u),u}var[md,hd,gd]=[`#b3122e`,`#26477d`,`#9a6a10`],_d=(e,t)=>Array.from({length:e},(n,r)=>60+(r-(e-1)/2)*t);function ef({at:e,colour:t,size:n=1}){return J(`g`,{transform:`translate(${e}) scale(${n})`,fill:t,stroke:`#f5e7c3`,"stroke-width":`1.5`,children:[J(`path`,{d:`M-11 12c0-15 22-15 22 0z`}),J(`circle`,{cy:`-5`,r:`6.5`})]})}function tf({at:e,size:t=1}){return J(`g`,{transform:`translate(${e}) scale(${t})`,children:[J(`circle`,{r:`21`,fill:`#1b6c50`,stroke:`#5a381f`,"stroke-width":`3.5`}),J(`rect`,{x:`-11`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#c8354c`,stroke:`#fffaf0`}),J(`rect`,{x:`1`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#fffaf0`})]})}function nf({x:e=60,y:t=60,size:n=1}){return J(C,{children:[J(tf,{at:[e,t],size:n}),J(ef,{at:[e,t-35*n],colour:hd,size:n}),J(ef,{at:[e,t+34*n],colour:md,size:n})]})}function rf({players:e}){let t=Array.from({length:e},(t,n)=>{let r=2*Math.PI*n/e;return[60+39*Math.sin(r),60-39*Math.cos(r)]});return J(C,{children:[J(`path`,{d:t.flatMap((e,n)=>t.slice(n+1).map(t=>`M${e}L${t}`)).join(``),stroke:`#b3954e`,"stroke-width":`2`}),J(tf,{at:[60,60],size:.7}),t.map((t,n)=>J(ef,{at:t,colour:`hsl(${350+360*n/e} 62% 36%)`},n))]})}function af(e,t){if(e===`round_robin`)return J(rf,{players:t});if(e===`partnership`){let e=1.75/(t/2);return _d(t/2,50*e).map(t=>J(nf,{x:t,size:e},t))}return e===`cutthroat`?J(C,{children:[J(nf,{x:50}),J(ef,{at:[95,64],colour:gd}),J(`path`,{d:`M93 46Q88 28 70 25m6-5-6 5 5 6`,fill:`none`,stroke:gd,"stroke-width":`2.5`})]}):e===`chouette`?J(C,{children:[Array.from({length:t-2},(e,t)=>{let n=(t%2?-1:1)*.58*(1+Math.floor(t/2));return[60+41*Math.sin(n),64-41*Math.cos(n)]}).map((e,t)=>J(ef,{at:e,colour:hd,size:.8},t)),J(nf,{})]}):J(nf,{size:1.08})}function of({format:e,players:t}){return J(`svg`,{class:`portrait`,viewBox:`0 0 120 120`,"aria-hidden":`true`,children:[J(`circle`,{cx:`60`,cy:`60`,r:`61`,fill:`#f5e7c3`}),af(e,t)]})}var sf=[0,500],cf={range:[0,10],needs:e=>e.box_bonus!==0,idle:0},lf=[{title:N(`house-rule-play`),note:N(`house-rule-play-note`),rules:[{name:`knock_limit`,label:N(`house-rule-knock-limit`),range:[0,10]},{name:`oklahoma`,label:N(`house-rule-oklahoma`)},{name:`oklahoma_ace_limit`,label:N(`house-rule-ace-limit`),needs:e=>e.oklahoma,idle:0},{name:`eleven_card_deal`,label:N(`house-rule-eleven-cards`)},{name:`fiftieth_card`,label:N(`house-rule-fiftieth-card`)},{name:`open_pile`,label:N(`house-rule-open-pile`)},{name:`next_dealer`,label:N(`house-rule-dealer`),choices:{alternate:N(`house-rule-dealer-alternate`),winner:N(`house-rule-dealer-winner`),loser:N(`house-rule-dealer-loser`)}}]},{title:N(`house-rule-round`),note:N(`house-rule-round-note`),rules:[{name:`gin_bonus`,label:N(`house-rule-gin-bonus`),range:sf},{name:`undercut_bonus`,label:N(`house-rule-undercut-bonus`),range:sf},{name:`tie_undercuts`,label:N(`house-rule-equal-undercuts`)},{name:`big_gin`,label:N(`house-rule-big-gin`)},{name:`big_gin_bonus`,label:N(`house-rule-big-gin-bonus`),range:sf,needs:e=>e.big_gin},{name:`spade_doubles`,label:N(`house-rule-spade-doubles`),needs:e=>e.oklahoma||!e.eleven_card_deal,idle:!1}]},{title:N(`house-rule-end`),note:N(`house-rule-end-note`),rules:[{name:`target`,label:N(`house-rule-target`),range:[1,1e3]},{name:`game_bonus`,label:N(`house-rule-game-bonus`),range:sf},{name:`box_bonus`,label:N(`house-rule-box`),range:sf},{name:`gin_boxes`,label:N(`house-rule-gin-boxes`),...cf},{name:`undercut_boxes`,label:N(`house-rule-undercut-boxes`),...cf},{name:`shutout_doubles`,label:N(`house-rule-shutout`)},{name:`shutout_scope`,label:N(`house-rule-shutout-scope`),choices:{bonus:N(`house-rule-shutout-bonus`),points:N(`house-rule-shutout-points`),points_and_bonus:N(`house-rule-shutout-both`),everything:N(`house-rule-shutout-everything`)},needs:e=>e.shutout_doubles,idle:`bonus`},{name:`hollywood`,label:N(`house-rule-hollywood`),needs:e=>!e.single_round,idle:!1},{name:`hollywood_plays_out`,label:N(`house-rule-plays-out`),needs:e=>e.hollywood,idle:!1}]}],uf=lf.flatMap(e=>e.rules),df=({needs:e},t)=>!e||!!e(t);function ff(e){let t={...e};for(let e of uf)e.idle!==void 0&&!df(e,t)&&(t[e.name]=e.idle);return t}var pf=([e,t],n)=>Number.isInteger(n)&&e<=Number(n)&&Number(n)<=t;function mf(e,t){let n=Object.entries(e??{}).filter(e=>function(e,t,n){let{range:r,choices:i}=uf.find(t=>t.name===e)??{};return i?Object.keys(i).includes(t):typeof n[e]==`number`?pf(r??[0,1],t):e in n&&typeof t==`boolean`}(...e,t)),r=Object.entries(ff({...t,...Object.fromEntries(n)}));return Object.fromEntries(r.filter(([e,n])=>n!==t[e]))}var hf=()=>sc(`tables.offer`,{});function gf(e,t,n,r){let i={...e.presets[t]};return n===`partnership`&&(i.target=Math.max(Number(i.target),e.partnershipTargets[r]??0)),i}function _f(e,t,n=`duel`,r=2){let i=t.preset in e.presets?t.preset:`standard`,a=gf(e,i,n,r),o=mf(t.changes,a);return{choice:{preset:i,changes:o},usual:a,rules:{preset:i,...o}}}var ep={preset:`standard`,changes:{}},tp=()=>q(`new-game`,ep);function np(){let e=hf().data?.ladder??[];return{ladder:e,opponent:t=>e.find(e=>e.bot===t)}}var rp=2e4;function ip(e){let t=e=>String(e).padStart(2,`0`);return`${e.getFullYear()}-${t(e.getMonth()+1)}-${t(e.getDate())}`}var ap=()=>ip(new Date),op=e=>new Date(`${e}T12:00`),sp=(e,t)=>io(op(e),{weekday:t,month:`long`,day:`numeric`});function cp(e,t=new Date){let n=new Date(e*1e3),r=io(n,{timeStyle:`short`}),i=new Date(t.getFullYear(),t.getMonth(),t.getDate()-1);return({[ip(t)]:W(`common-today-at`,{time:r}),[ip(i)]:W(`common-yesterday-at`,{time:r})}[ip(n)]??io(n,{dateStyle:`medium`,timeStyle:`short`})).replaceAll(` `,`\xA0`)}function lp(){let[e,t]=L(ap),n=()=>t(ap());return dc(document,`visibilitychange`,n),R(()=>{let e=setInterval(n,rp);return()=>clearInterval(e)},[]),e}function up({text:e}){return e?J(`p`,{class:`error`,role:`alert`,children:e}):null}var dp=3;function fp(e){let[t=``,...n]=e.split(/\s+/),r=e=>e.map(e=>`${[...e][0]}.`).join(``),i=[...e],a=i.map((e,t)=>i.slice(0,t).join(``).trim()).slice(dp),o=i.map((e,t)=>i.slice(-1-t).join(``));return[e,`${t} ${r(n)}`,t,r([t,...n.slice(-1)]),r([t]),...a.map(e=>`${e}.`),...o.map(e=>`${a[0]??``}…${e}`)]}function pp(e,t,n=[]){if(e.length<=t)return e;let r=n.flatMap(fp).map(e=>e.toLowerCase());return fp(e).find(e=>e.length<=t&&!r.includes(e.toLowerCase()))??e}function mp(e){let t=e.map(e=>e.toLowerCase().match(/[\p{L}\p{N}]/gu)??[...e]),n=[];return t.forEach(([r=``,...i],a)=>{let o=t.filter((e,t)=>t!==a&&e[0]===r),s=e[a]?.match(/\s([\p{L}\p{N}])\S*$/u)?.slice(1)??[],c=i.filter((e,t)=>o.some(n=>n[t+1]!==e)),l=r&&o.length?[...s,...c,...i,...`123456789`]:[``];n.push(l.map(e=>r.toUpperCase()+e).find(e=>!n.some(t=>t.toLowerCase()===e.toLowerCase()))??``)}),n}var hp=e=>e.trim().replace(/\s+/g,` `).toLocaleLowerCase(),gp=e=>hp(e).normalize(`NFD`).replace(/\p{M}/gu,``),_p=(e,t)=>gp(e).includes(gp(t)),em=6,tm={simple:`casual`,veteran:`club`};function nm({bot:e,name:t=``,monogram:n=mp([t])[0]}){if(e)return J(`img`,{class:`portrait`,src:`/static/faces/${tm[e]??e}.svg`,alt:``});let r=[...t].reduce((e,t)=>e+(t.codePointAt(0)??0),0)%em;return J(`span`,{class:t?`portrait person`:`portrait vacant`,style:{"--hue":15+360/em*r},"data-initial":n,"aria-hidden":`true`})}var rm={home:`M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5`,close:`M6 6l12 12M18 6L6 18`,back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,arrow:`M4 12h15M13 6l6 6-6 6`,pile:`M9 7h10v14H9zM5 17V3h10`,skip:`M6 5l7 7-7 7M18 5v14`,restart:`M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14`,undo:`M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3`,menu:`M4 7h16M4 12h16M4 17h16`,sort:`M8 4v16M4 16l4 4 4-4M16 20V4M12 8l4-4 4 4`,check:`M5 13l5 5L20 7`,grid:`M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z`,list:`M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1`,eye:`M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,hint:`M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2.5h6c0-1 .3-1.8 1-2.5A6 6 0 0 0 12 3z`,share:`M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3`,pencil:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,star:`M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z`};function Y({name:e}){return J(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:J(`path`,{d:rm[e]})})}function im({icon:e,label:t,...n}){return J(`button`,{type:`button`,class:`icon-button`,"aria-label":t,title:t,...n,children:J(Y,{name:e})})}function X({picture:e,title:t,note:n,foot:r,mark:i,call:a,done:o=!1,href:s,onClick:c}){return J(s?`a`:`button`,{class:a?`abreast mat leading`:`abreast mat`,href:s,onClick:c,children:[J(`span`,{class:`mat-picture`,"aria-hidden":`true`,children:e}),J(`span`,{class:`mat-words`,children:[o&&J(`span`,{class:`disc mat-done`,children:[J(Y,{name:`check`}),J(`span`,{class:`unseen`,children:[W(`common-ticked`),` `]})]}),J(`b`,{children:t}),` `,n&&J(`span`,{children:n}),` `,(i||r)&&J(`small`,{class:`abreast`,children:[i&&J(`strong`,{class:`mat-mark`,children:i}),` `,r]}),` `,a&&J(`span`,{class:`button primary`,children:a})]})]})}function am({title:e,beside:t,children:n}){let r=an();return J(`section`,{class:`stack tight shelf`,"aria-labelledby":r,children:[J(`div`,{class:`row apart shelf-title`,children:[J(`h2`,{id:r,children:e}),t]}),n]})}function om({done:e,of:t}){return J(`span`,{class:`mat-meter`,style:{"--share":e/t}})}var sm=()=>`PublicKeyCredential`in window&&!/^[\d.]+$|:/.test(location.hostname);function Z({label:e,look:t,href:n,...r}){let i=n?`a`:`button`,a=n?{href:n}:{type:`button`};return J(i,{class:t?`button ${t}`:`button`,...a,...r,children:e})}var cm=`ginrummy`,lm={"/lessons":N(`frame-learn`),"/play":N(`frame-play`),"/puzzles":N(`frame-puzzles`),"/history":N(`frame-progress`)};function um(){if(tl(`shared-browser`).is){let{name:e}=nl(`me`,{name:``});return J(`p`,{class:`column played-before`,children:[e?W(`frame-playing-as`,{name:e}):W(`frame-two-players`),` `,J(`a`,{href:`/device`,children:W(`frame-switch`)})]})}return!P.isShared||!sm()||ul().length||tl(`signed-in`).is?null:J(`p`,{class:`column played-before`,children:[W(`frame-played-before`),` `,J(`a`,{href:`/device`,children:W(`frame-sign-in`)})]})}function dm({title:e,lead:t,hero:n,beside:r,felt:i=!1,children:a}){sd(e);let o=mu().path.replace(/^\/(friends|anyone)/,`/play`);return J(`div`,{class:i?`page on-felt on-dark`:`page`,children:[J(`header`,{class:`abreast apart site-bar on-dark`,children:[J(`a`,{class:`brand`,href:`/`,"aria-label":W(`frame-home`),children:J(`span`,{translate:!1,children:cm})}),J(`nav`,{"aria-label":W(`frame-site`),children:Object.entries(lm).map(([e,t])=>J(`a`,{href:e,"aria-current":o===e&&`page`,children:W(t)},e))})]}),J(`main`,{children:[o===`/`&&J(um,{}),J(`div`,{class:`banner on-dark`,children:J(`div`,{class:`row column`,children:[n??J(`div`,{children:[J(`h1`,{children:e}),t&&J(`p`,{class:`lead`,children:t})]}),r]})}),J(`div`,{class:`column stack page-body`,children:a})]}),J(`footer`,{class:`site-footer`,children:[J(`nav`,{"aria-label":W(`frame-more`),children:[J(`a`,{href:`/rules`,children:W(`frame-rules`)}),P.isShared&&J(`a`,{href:`/clubs`,children:W(`frame-clubs`)}),J(`a`,{href:`/score`,children:W(`frame-score-pad`)}),J(`a`,{href:`/analyse`,children:W(`frame-analyser`)}),J(`a`,{href:`/device`,children:W(P.isShared?`frame-own-page`:`frame-backup`)}),J(`a`,{href:`/static/credits.txt`,children:W(`frame-credits`)})]}),W(`frame-free`)]})]})}function fm({title:e,children:t}){return J(`section`,{class:`panel stack`,children:[J(`h2`,{children:e}),t]})}function pm({title:e,message:t,canRetry:n}){return J(dm,{title:e,children:J(`div`,{class:`panel stack`,children:[J(`p`,{children:t}),J(`p`,{class:`row fill`,children:[n&&J(Z,{label:W(`common-try-again`),onClick:()=>location.reload()}),J(Z,{label:W(`frame-go-home`),look:`primary`,href:`/`})]})]})})}var mm=()=>J(pm,{title:W(`frame-cannot-open`),message:W(`fault-unreachable`),canRetry:!0});function hm(e,t){let n;return function(r){let[i,a]=L();z(()=>{n||Promise.all([e(),gs()]).then(([e])=>{n=e,a(!1)},()=>a(!0))},[]);let o=n??(i&&t);return o?J(o,{...r}):null}}var gm=()=>q(`today`,{cardsSentAt:0}),_m=hm(async()=>(await us(async()=>{let{Unseen:e}=await import(`./part-BsUacp1Z.js`);return{Unseen:e}},__vite__mapDeps([0]))).Unseen),eh=()=>gm()[0].cardsSentAt?J(_m,{}):null,th=1e3,nh=3e4,rh=2e4,ih=2e3,ah=250,oh=new EventTarget,sh=0,ch=0,lh=0,uh,dh,fh=-1/0,ph=new Set;function mh(e){e===`news`&&sh++,oh.dispatchEvent(new Event(e))}function hh(e,t){if(!ph.has(t)){if(e<=0)return mh(t);ph.add(t),setTimeout(()=>{ph.delete(t),mh(t)},e)}}function gh(){mh(`news`),mh(`background`)}function _h(){ch=0;let e=performance.now();ph.has(`news`)||(fh=Math.max(fh+ih,e-3*ih));let t=Math.max(fh-e,0);hh(t,`news`),hh(t+ah+Math.random()*1250,`background`)}function eg(){clearTimeout(dh),uh?.(),uh=P.listen?.(_h,()=>{let e=Math.min(th*2**ch++,nh)*(1-Math.random()/2);dh=setTimeout(eg,e)})}function tg(){uh||eg()}function ng(){uh?eg():gh()}var rg=e=>oh.addEventListener(`background`,e);function ig(){return fc(oh,`news`),sh}var ag=({state:e})=>e===`challenge`||e===`rematch`,og=e=>e.state===`your_turn`||e.state===`paired`||ag(e);function sg({games:e,endings:t},n,r){let i=({id:e})=>n!==`/t/${e}`;return e.filter(e=>og(e)&&(i(e)||r&&e.slow)).length+t.filter(e=>i(e)||r).length}var cg=1e4,lg=new EventTarget,ug,dg={last:0,answered:0,firstOnThisPage:0},fg=0,pg=!1,mg;function hg(){if(!ug)return;let e=sg(ug,mu().path,document.hidden);od({count:e}),`setAppBadge`in navigator&&navigator.setAppBadge(e).catch(()=>{})}async function gg(){let e=++dg.last;clearTimeout(mg);let t=await G(`inbox.list`,{visible:!document.hidden}).catch(()=>void 0);e<dg.answered||(pg=!t,t?(ug&&ug.player!==t.player&&ng(),t.expectsNews&&tg(),[ug,fg,dg.answered]=[t,Date.now(),e],hg()):e===dg.last&&(mg=setTimeout(gg,cg)),lg.dispatchEvent(new Event(`change`)))}function _g(){return fc(lg,`change`),{list:dg.answered>=dg.firstOnThisPage?ug:void 0,readAt:fg,hasFailed:pg}}var e_=6e3;function t_(e,t){let[n,r]=L();return R(()=>{r(void 0);let n=setTimeout(()=>r({key:e}),t);return()=>clearTimeout(n)},[e,t]),n!==void 0&&n.key===e}function n_(){let[e,t]=L({words:null});return[t_(e,e_)?null:e.words,e=>t({words:e})]}var r_=`Guest`,i_=e=>e===r_?W(`common-guest`):e,a_={standard:{name:N(`variant-rules-standard`),label:N(`variant-standard`),note:N(`variant-standard-note`)},modern:{name:N(`variant-rules-modern`),label:N(`variant-modern`),note:N(`variant-modern-note`)},classic:{name:N(`variant-rules-classic`),label:N(`variant-classic`),note:N(`variant-classic-note`)},oklahoma:{name:N(`variant-rules-oklahoma`),label:N(`variant-oklahoma`),note:N(`variant-oklahoma-note`)},straight:{name:N(`variant-rules-straight`),label:N(`variant-straight`),note:N(`variant-straight-note`)},hollywood:{name:N(`variant-rules-hollywood`),label:N(`variant-hollywood`),note:N(`variant-hollywood-note`)}},o_={duel:{label:N(`variant-duel`),note:N(`variant-duel-note`)},cutthroat:{label:N(`variant-cutthroat`),note:N(`variant-cutthroat-note`)},chouette:{label:N(`variant-chouette`),note:N(`variant-chouette-note`)},partnership:{label:N(`variant-partnership`),note:N(`variant-partnership-note`)},round_robin:{label:N(`variant-round-robin`),note:N(`variant-round-robin-note`)}},s_=3;function c_(e){let[t,n]=L(!1),r=J(Z,{label:t?W(`common-show-fewer`):W(`common-show-all`,{count:e.length}),look:`outline`,onClick:()=>n(!t)});return{shown:t?e:e.slice(0,s_),more:e.length>s_&&r}}function l_({scores:e,round:t,format:n}){if(!e)return W(`home-waiting`);let[r,i]=e;return W(n===`round_robin`?`home-game-standing`:`home-round-standing`,{standing:r===i?r?`tied`:`start`:r>i?`ahead`:`behind`,number:t,mine:r,theirs:i})}function u_({format:e,rules:t}){let n=e!==`duel`&&o_[e];return n?[W(n.label),W(t)]:[W(t)]}function d_(e){let t=e.others.map(i_),n=[...u_(e),cp(e.updatedAt)];return e.hasOtherCopy&&n.push(W(`home-other-copy`)),{title:e.scores?W(`home-game-with`,{names:t}):W(`home-table`,{code:du(e.id)}),note:n.join(` · `),foot:l_(e)}}function f_({table:{format:e,others:t,bots:n,scores:r}}){return e===`duel`?J(nm,{bot:n[0],name:i_(t[0]??``)}):J(of,{format:e,players:r?t.length+1:4})}function p_(e,{tables:t,describe:n}){let r=e=>Object.values(n(e)).join(),i=t.map(r);return e.map(e=>{let[t,a]=[n(e),r(e)];return i.indexOf(a)<i.lastIndexOf(a)&&(t.note+=` · ${du(e.id)}`),J(X,{picture:J(f_,{table:e}),href:`/t/${e.id}`,...t},e.id)})}function m_(e){let{shown:t,more:n}=c_(e.tables);return t.length?J(am,{title:W(`home-continue`),beside:n,children:J(`div`,{class:`mats waiting-games`,children:p_(t,e)})}):null}var h_=({games:e})=>J(m_,{tables:e,describe:d_}),g_=hm(async()=>(await us(async()=>{let{Inbox:e}=await import(`./part-CQAsouSK.js`);return{Inbox:e}},__vite__mapDeps([1]))).Inbox,h_),__=hm(async()=>(await us(async()=>{let{Clubs:e}=await import(`./part-BJnqqkQF.js`);return{Clubs:e}},__vite__mapDeps([1]))).Clubs);function e1({butForDay:e}){let{list:t,readAt:n,hasFailed:r}=_g(),{data:i,error:a}=sc(`tables.unfinished`,P.isShared?null:{}),{data:o=[]}=sc(`online.home`,t?.hasClub?{}:null,n),s=({id:t,day:n})=>n!==e&&!o.some(e=>e.place?.code===t);if(t_(`asking`,400)&&!(t||i||r||a)&&ul().length)return J(`p`,{class:`mat-plain`,role:`status`,children:W(`home-looking`)});if(!t)return J(h_,{games:i?.filter(s)??[]});let{endings:c,player:l}=t,u=t.games.filter(s),d=c.length>0||u.some(e=>e.state!==`computer`);return J(C,{children:[o.length>0&&J(__,{clubs:o,games:t.games}),d?J(g_,{games:u,endings:c,readAt:n}):J(h_,{games:u}),l&&J(eh,{},l)]})}function t1({day:e}){let t=op(e);return J(`span`,{class:`day-card`,"aria-hidden":`true`,children:J(`span`,{children:[J(`small`,{children:io(t,{month:`short`})}),U(t.getDate())]})})}function n1(){let[e,t]=q(`puzzles`,{});return[e,e=>t({[e]:!0})]}var r1=`A23456789TJQK`,i1=[`S`,`H`,`C`,`D`],a1={C:`♣`,D:`♦`,H:`♥`,S:`♠`},o1=e=>e.charAt(1),s1=e=>r1.indexOf(e.charAt(0)),c1=e=>Math.min(s1(e)+1,10),l1=e=>e.charAt(0).replace(`T`,`10`),u1=e=>l1(e)+a1[o1(e)],d1=e=>W(`common-spoken-card`,{card:e});function f1(e){return new Set(e.map(s1)).size===1?`set`:`run`}var p1={H:`M50 96C40 76 4 58 4 30 4 15 15 5 28 5c10 0 19 7 22 18C53 12 62 5 72 5c13 0 24 10 24 25 0 28-36 46-46 66Z`,D:`M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z`,S:`M50 2C60 22 95 38 95 61c0 12-9 20-20 20-9 0-17-5-21-13 1 13 5 22 13 29H33c8-7 12-16 13-29-4 8-12 13-21 13C14 81 5 73 5 61 5 38 40 22 50 2Z`,C:`M50 3a21 21 0 0 1 14 37A21.5 21.5 0 1 1 54 66c1 14 5 24 13 31H33c8-7 12-17 13-31a21.5 21.5 0 1 1-10-26A21 21 0 0 1 50 3Z`},m1=[[[],[-33,33]],[[],[-33,0,33]],[[-33,33],[]],[[-33,33],[0]],[[-33,0,33],[]],[[-33,0,33],[-16.5]],[[-33,0,33],[-16.5,16.5]],[[-36,-12,12,36],[0]],[[-36,-12,12,36],[-24,24]]],h1=[`JS`,`QH`,`KC`,`KD`,`KH`,`KS`];function g1({suit:e,x:t=0,y:n=0,size:r}){let i=(n>0?-r:r)/100;return J(`path`,{d:p1[e],transform:`translate(${t} ${n}) scale(${i}) translate(-50 -50)`})}function _1({card:e}){let t=o1(e);if(s1(e)===0)return J(g1,{suit:t,size:52});let n=m1[s1(e)-1];if(n){let r=s1(e)<6?24:21,i=(e,n)=>n.map(n=>J(g1,{suit:t,x:e,y:n,size:r},`${e} ${n}`));return J(C,{children:[...i(-18,n[0]),...i(0,n[1]),...i(18,n[0])]})}let r=h1.includes(e)?-21:21,i={x:-30,y:-47.5,width:60,height:95};return J(C,{children:[J(`image`,{href:`/static/courts/${e}.webp`,...i}),J(`rect`,{class:`frame`,rx:`1.5`,...i}),J(g1,{suit:t,x:r,y:-38,size:14}),J(g1,{suit:t,x:-r,y:38,size:14})]})}function e0({card:e,deck:t}){let[n]=dd(),r=(t??n.deck)===`classic`,i=o1(e),a=l1(e);return J(`svg`,{class:`face suit-${i} ${r?`classic`:`large-print`}`,viewBox:`0 0 100 140`,preserveAspectRatio:`xMinYMin slice`,"aria-hidden":`true`,children:[J(`g`,{class:`index`,children:[a===`10`?J(`text`,{x:`-2`,textLength:r?33:54,lengthAdjust:`spacingAndGlyphs`,children:`10`}):J(`text`,{x:r?14:25,"text-anchor":`middle`,children:a}),r&&J(g1,{suit:i,x:43,y:-12,size:18})]}),J(`g`,{class:`art`,children:r?J(_1,{card:e}):J(g1,{suit:i,size:62})}),r&&J(`g`,{class:`far-index`,transform:`rotate(180 45.2 60.5)`,children:[J(`text`,{"text-anchor":`middle`,textLength:a===`10`?14:void 0,lengthAdjust:`spacingAndGlyphs`,children:a}),J(`path`,{d:p1[i],transform:`translate(-6.5 3) scale(.11)`})]})]})}function t0({cards:e,deck:t=`large`}){let n=(e.length-1)/2;return J(`span`,{class:`fan small-hand`,style:{"--cards":e.length},"aria-hidden":`true`,children:e.map((e,r)=>J(`span`,{class:`card`,"data-shows":e,style:{"--turn":n&&r/n-1},children:J(e0,{card:e,deck:t})},e))})}var n0=e=>!!e?.streak&&W(`home-streak`,{days:e.streak});function r0({day:e,daily:t}){let n=np().opponent(t?.opponent)?.name,r=n?W(`home-deal-note`,{name:n}):W(`home-deal-unknown`);return J(X,{picture:J(t1,{day:e}),title:W(`home-deal`),note:t?.inPlay?W(`home-deal-in-play`):r,foot:n0(t),href:`/daily`})}function i0({today:{ownPuzzles:e,puzzle:t,puzzleHand:n}}){let[r]=n1();return e?J(X,{picture:J(`span`,{class:`disc mat-count`,children:U(e)}),title:W(`home-own-puzzles`),note:W(`home-own-puzzles-note`,{count:e}),href:`/puzzles/mine`}):J(X,{picture:J(t0,{cards:n.slice(-4)}),title:W(`home-puzzle`),note:W(r[t]?`home-puzzle-solved`:`home-puzzle-note`),done:r[t],href:`/puzzles/${t}`})}function a0({day:e,today:t}){let n=t?.daily.score;return J(`div`,{class:`today`,children:[n?J(i0,{today:t}):J(r0,{day:e,daily:t?.daily}),n&&J(`a`,{class:`deal-played`,href:`/daily`,children:n.resigned?W(`home-deal-resigned`):W(`home-deal-scored`,{points:n.points})})]})}var o0=[`7S`,`7D`,`7C`,`JH`,`QH`,`KH`];function s0({day:e}){let{progress:t}=eu(fl),[{knowsRules:n},r]=q(`today`,{knowsRules:!1}),i=B(null),{list:a}=_g(),o=a?.games.some(({state:e,round:t})=>e!==`computer`&&t>1)||a?.endings.some(({cause:e})=>e===`played_out`);R(()=>void(o&&!n&&r({knowsRules:!0})),[o]);let s=!t.finished&&!n;return J(`div`,{class:s?`stack hero`:`stack hero brief`,children:[J(`div`,{class:`stack`,children:[J(`h1`,{ref:i,tabIndex:-1,children:W(s?`home-welcome`:`common-game-name`)}),J(`p`,{class:`lead`,children:s?W(`home-welcome-lead`):sp(e,`long`)}),s&&J(`div`,{class:`row`,children:[J(Z,{label:W(t.step>0?`home-keep-learning`:`home-learn`),look:`large primary`,href:`/learn`}),J(Z,{label:W(`home-know-rules`),look:`large outline`,onClick:function(){r({knowsRules:!0}),i.current?.focus()}})]})]}),J(`div`,{class:`showpiece`,children:J(t0,{cards:o0,deck:`classic`})})]})}function c0(){let[e,t]=L({}),n=B(!1);return{...e,attempt:async function(e){if(!n.current){n.current=!0,t({isBusy:!0});try{await e(),t({})}catch(e){t({error:uc(e)})}n.current=!1}}}}function l0(e){let{attempt:t,isBusy:n,error:r}=c0();return{open:n=>t(()=>ed(G(e,n))),busy:!!n,error:r}}function u0({title:e,note:t,mark:n,done:r=!1,href:i,onClick:a}){return J(i?`a`:`button`,{class:`abreast link-row`,href:i,onClick:a,children:[(n!==void 0||r)&&J(`span`,{class:r?`disc mark done`:`disc mark`,children:[r?J(Y,{name:`check`}):n,r&&J(`span`,{class:`unseen`,children:[W(`common-ticked`),` `]})]}),J(`span`,{class:`words`,children:[e,J(`small`,{children:t})]}),J(Y,{name:`next`})]})}function d0(e){let t=t=>({id:`glossary-${e}${t}`,facts:{}});return{term:e,name:W(t(``)),meaning:t(`-means`)}}var f0=()=>ms(`glossary-`).filter(e=>!e.endsWith(`-means`)).map(e=>d0(e.replace(`glossary-`,``))).sort((e,t)=>e.name.localeCompare(t.name,fa)),p0=new EventTarget;function m0(e){p0.dispatchEvent(new CustomEvent(`explain`,{detail:e}))}var h0=/^[2-9AJQKT][CDHS]$/,g0=/^[.,:;!?)”]*/;function _0({card:e}){return J(`span`,{class:`card-name suit-${o1(e)}`,role:`img`,"aria-label":d1(e),children:[l1(e),J(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,children:J(`path`,{d:p1[o1(e)]})})]})}function ev({term:e,children:t}){return J(`button`,{type:`button`,class:`term`,onClick:()=>m0(e),children:t})}function tv([...e],t,n){return e.map((r,i)=>{if(typeof r==`string`)return r||null;let{tag:a}=r;if(h0.test(a))return J(_0,{card:a},i);let o=tv(r.inside,t,n);if(a===`b`)return J(`strong`,{children:o},i);if(a===`a`)return J(`a`,{href:t.href,children:o},i);if(t.plain||n.has(a))return o;n.add(a);let s=String(e[i+1]);return e[i+1]=s.replace(g0,``),J(`span`,{class:`unbroken`,children:[J(ev,{term:a,children:o}),s.match(g0)?.[0]]},i)})}function Q(e){let{as:t}=e,n=tv(_o(rc(`id`in e?N(e.id,e.facts):e.said)),e,new Set);return t?J(t,{class:e.class,children:n}):n}var nv=(e,t)=>t%2?e.slice(0,4):e.slice(-4),rv=({id:e})=>e===`basics`?`/learn`:`/lessons/${e}`,iv=({id:e})=>gl(e).finished,av=e=>gl(e.id).step>0&&!iv(e);function ov(e){let{step:t}=gl(e.id);return av(e)?t>=e.steps?W(`learn-some-skipped`):W(`learn-step`,{step:t+1,steps:e.steps}):W(`learn-minutes`,{minutes:e.minutes})}function sv({lesson:e,number:t}){return J(u0,{title:W(e.title),note:`${W(e.summary)} · ${ov(e)}`,mark:U(t),done:iv(e),href:rv(e)})}function cv(){let{data:e=[],error:t}=pl(),[{deck:n}]=dd(),[r,...i]=e,a=i.some(iv)?i:e,o=a.find(av)??a.find(e=>!iv(e)),s=e=>e?W(`learn-lesson-number`,{number:e}):W(`learn-tutorial`),c=t=>({title:W(t.title),note:W(t.summary),foot:`${s(e.indexOf(t))} · ${ov(t)}`,href:rv(t)}),l=t=>J(X,{picture:J(t0,{cards:nv(t.cards,e.indexOf(t))}),done:iv(t),...c(t)},t.id),u=(e,t,n)=>{let r=i.filter(t=>t.course===e);return J(am,{title:t,beside:W(`learn-finished-count`,{finished:r.filter(iv).length,lessons:r.length}),children:[n&&J(`p`,{class:`lead`,children:n}),J(`div`,{class:`mats roomy`,children:r.map(l)})]})};return J(dm,{title:W(`learn-title`),lead:W(`learn-lead`),felt:!0,children:[J(up,{text:t}),o&&J(X,{picture:J(t0,{cards:o.cards,deck:n}),call:W(av(o)?`learn-keep-learning`:o===r?`learn-start-here`:`learn-start-lesson`),...c(o)}),r&&J(C,{children:[u(1,W(`learn-strategy`)),u(2,W(`learn-advanced`),W(`learn-advanced-note`)),J(am,{title:W(`learn-the-rules`),children:J(`div`,{class:`mats roomy`,children:[o!==r&&l(r),J(X,{picture:J(t0,{cards:[`9S`,`9H`,`9C`,`9D`]}),title:W(`learn-one-page`),note:W(`learn-one-page-note`),href:`/rules`})]})})]})]})}function lv(){let{open:e,busy:t,error:n}=l0(`tables.open`);return J(C,{children:[J(`div`,{class:`recap-action`,children:[J(up,{text:n}),J(Z,{label:W(`learn-first-game`),look:`primary large`,disabled:t,onClick:()=>e({opponents:[`beginner`],rules:{target:40}})})]}),J(`p`,{class:`quiet recap-note`,children:W(`learn-first-game-note`,{target:40})})]})}function uv({table:e}){return J(C,{children:[J(`div`,{class:`recap-action`,children:J(Z,{label:W(`learn-back-to-table`),look:`primary large`,href:e})}),J(`p`,{class:`quiet recap-note`,children:W(`learn-back-to-table-note`)})]})}function dv({lesson:e}){let t=pl().data??[],n=t.findIndex(t=>t.id===e)+1,r=t[n];return J(C,{children:[J(`h2`,{children:W(`learn-keep-learning`)}),r&&J(sv,{lesson:r,number:n}),J(u0,{title:W(`learn-all-lessons`),href:`/lessons`}),e===`basics`?J(u0,{title:W(`learn-read-rules`),href:`/rules`}):J(u0,{title:W(`learn-try-it`),href:`/play`})]})}function fv({lesson:e,outline:t,skipped:n,table:r,onStep:i,onStartAgain:a}){let o=e===fl,[s=-1]=n,c=t.steps[s],l=o?[]:[N(`learn-lesson-finished`)],u=c?[N(`learn-skipped`,{steps:n.length})]:l;return J(dm,{title:W(o&&!c?`learn-can-play`:t.title),lead:W([...u,N(o?`learn-whole-game`:`learn-to-remember`)]),children:[c&&J(Z,{label:W(`learn-play-step`,{step:s+1,title:c}),look:r?``:`large`,onClick:()=>i(s)}),J(`ol`,{class:`panel recap`,children:t.recap.map((e,t)=>J(`li`,{children:[J(`span`,{class:`disc step-number`,"aria-hidden":`true`,children:U(t+1)}),J(Q,{as:`span`,said:e})]},e.id))}),r?J(uv,{table:r}):o&&J(lv,{}),J(`section`,{class:`panel`,children:[!r&&J(dv,{lesson:e}),J(u0,{title:W(`learn-start-again`),onClick:a})]})]})}var pv=1.4,mv=44,hv=508;function gv({width:e,height:t},n){let r=Math.min(Math.max(t*.09,e*.03,23),44),i=Math.min((t-r-4)/pv,e/8*n),a=Math.min((t/2-r)/pv,e/4.4*n),o=e>=hv&&i>=a?1:2;return{rows:o,cardWidth:Math.max(Math.floor(o===1?i:a),mv),trim:r,most:Math.min(Math.max(Math.floor(e/mv),7),8)}}function _v(e,t,n){return e.flatMap((e,r)=>{let i=e.reduce((e,t)=>e+t.cards.length,0),[a,o]=[i-e.length,e.length-1],s=Math.max(t-i*mv,0),c=Math.min(n*.15,s/Math.max(o,1)),l=t-c*o,u=Math.max(n*.74,mv),d=Math.min(Math.max(n*.66,mv),l/i),f=(l-e.length*n)/Math.max(a,1),p=Math.min(Math.max(f,d),u),m=Math.min((l-a*p)/e.length,n),h=(l-a*p-e.length*m)/2;return e.map(e=>{let t={...e,row:r,left:h,step:p,width:m};return h+=ty(t)+c,t})})}function ey(e,t,n,r){let i=i=>{let[a,o]=[1,0];for(let s of e){let e=i*(1+(s-1)*t)+r.width;if(e>n.width)return!1;(o+=e)>n.width&&([a,o]=[a+1,e])}return a*(i*pv+r.height)<=n.height},a=150;for(;a>24&&!i(a);)a--;return a}var ty=({cards:e,step:t,width:n})=>(e.length-1)*t+n;function ny(e,t,n){let r=t.find(({row:t,cards:r})=>t===e.row+1&&n&&r.includes(n));if(!r||!n)return`center`;let i=r.cards.indexOf(n),a=i<r.cards.length-1?r.step:r.width,o=r.left+i*r.step+a/2-(e.left+ty(e)/2);return Math.abs(o)>Math.max(e.width*.7,52)?`center`:o>0?`start`:`end`}function ry(){let e=B(null),[t,n]=L({width:340,height:200});return z(()=>{let t=e.current;if(!t)return;let r=()=>n({width:t.clientWidth,height:t.clientHeight});r();let i=new ResizeObserver(r);return i.observe(t),()=>i.disconnect()},[]),[e,t]}var iy=.6,ay=22;function oy({sizes:e,trim:t,class:n=``,title:r,children:i}){let[a,o]=ry(),s={"--card-width":`${ey(e,iy,{...o,height:o.height-(r?ay:0)},t)}px`,"--card-step":iy};return J(`div`,{ref:a,class:`fitted-fans ${n}`,style:s,children:J(`div`,{children:[r&&J(`p`,{class:`fans-title`,children:J(`bdi`,{class:`name-plate`,children:r})}),i]})})}var sy=20,cy=`[data-repeats],label,input,textarea,select`,ly=new Set;function uy(e){let t=()=>document.documentElement.toggleAttribute(`data-settling`,ly.size>0);ly.add(e),t(),setTimeout(()=>{ly.delete(e),t()},450)}function dy(e){let{left:t,right:n,top:r,bottom:i}=e.getBoundingClientRect();return(e,a)=>e>=t&&e<=n&&a>=r&&a<=i}function fy(e){uy({covers:e.tagName===`DIALOG`?()=>!0:dy(e)})}addEventListener(`click`,function(e){let{clientX:t,clientY:n,target:r}=e;if(e.detail===0||!(r instanceof Element))return;if([...ly].some(({covers:e,except:i})=>e(t,n)&&!i?.contains(r))){e.preventDefault(),e.stopPropagation();return}let i=r.closest(`button, a`),a=i&&dy(i);uy({covers:(e,r)=>Math.hypot(e-t,r-n)<sy||!!a?.(e,r),except:r.closest(`label`)??r.closest(cy)})},{capture:!0});function py({label:e,onClick:t}){let n=B(null);return z(()=>{n.current?.parentElement&&fy(n.current.parentElement),document.querySelector(`dialog[open]`)||n.current?.focus({preventScroll:!0})},[]),J(`button`,{type:`button`,class:`button primary large`,ref:n,onClick:t,children:[J(`span`,{children:e}),J(Y,{name:`next`})]})}var my=8;function hy(){let e=B(null);return R(()=>{let t=e.current;if(!t)return;let n=()=>{let e=t.scrollHeight-t.scrollTop-t.clientHeight;t.toggleAttribute(`data-more`,e>my)},r=new ResizeObserver(n),i=()=>{r.disconnect();for(let e of[t,...t.children])r.observe(e)},a=new MutationObserver(i);return a.observe(t,{childList:!0}),t.addEventListener(`scroll`,n),i(),()=>{r.disconnect(),a.disconnect()}},[]),e}function gy({saying:e,children:t}){let n=hy();return R(()=>void n.current?.scrollTo(0,0),[e]),J(`div`,{ref:n,class:`side paper`,children:t})}function _y({title:e,bar:t,panel:n,saying:r,children:i}){let[{cardSize:a}]=dd();return sd(e),R(()=>void scrollTo(0,0),[r]),J(`div`,{class:`screen on-dark ${n?`teaching`:``}`,style:{"--card-scale":ld[a]},children:[J(`header`,{class:`abreast screen-bar`,children:[J(`a`,{class:`icon-button`,href:`/`,"aria-label":W(`common-home`),title:W(`common-home`),children:J(Y,{name:`home`})}),J(`h1`,{class:`unseen`,children:e}),t]}),J(`main`,{children:[n&&J(gy,{saying:r,children:n}),i]})]})}var e2=/[^\p{Script=Latin}\p{Script=Common}]/u;function t2({key:e,code:t}){return(e2.test(e)?t.replace(/^Key/,``):e).toLowerCase()}function n2({controls:e,lit:t}){return dc(window,`keydown`,t=>{t.ctrlKey||t.metaKey||t.altKey||t.repeat||document.querySelector(`dialog[open]`)||e.find(e=>e.shortcut===t2(t))?.press()}),J(C,{children:e.map((e,n)=>!e.hidden&&J(`button`,{type:`button`,class:[`button action-${e.id}`,e.primary?`primary`:``,t.includes(e.id)?`lit`:``].join(` `),"aria-disabled":!e.available,"aria-keyshortcuts":e.shortcut,onClick:e.press,children:J(Q,{said:e.label,plain:!0})},n===0?`first`:e.id))})}function r2({scene:e,selected:t,lit:n}){let r=t&&t!==e.barred?e.leaves[t]:void 0,i=t!==null&&r!==void 0,{deadwood:a}=e.hand;return J(`button`,{type:`button`,class:`count ${n?`lit`:``}`,"aria-live":`polite`,onClick:()=>m0(`deadwood`),children:[i&&J(`span`,{class:`unseen`,children:W(`table-deadwood-after`,{deadwood:a,after:r,card:t})}),J(`small`,{"aria-hidden":i,children:W(`table-deadwood`)}),` `,J(`span`,{class:`abreast`,"aria-hidden":i,children:[J(`b`,{children:U(a)}),i&&J(C,{children:[J(Y,{name:`arrow`}),J(`b`,{class:r<=e.knockLimit?`within`:``,children:U(r)})]})]})]})}var i2=e=>[...e.melds.flat(),...e.loose],a2=e=>e.legal.length>0,o2=(e,t)=>e.legal.includes(t.replace(/ \[.*/,``)),s2=e=>e.drawsLeft<=4,c2=e=>e.drawsLeft===0&&!!e.barred;function l2(e,t){if(e.legal.includes(`biggin`))return`biggin`;let n=e.knocks.map(({card:e})=>e).filter(t=>e.leaves[t]===0),r=n.find(e=>e===t)??n[0];return r?`knock ${r}`:null}function u2(e,t,n){return{who:e===0&&!n?`you`:t?.[e]?`name`:`opponent`,name:t?.[e]??``}}var d2=(e,t)=>t[e]||W(`table-opponent`);function f2(e){let t=[];for(let n of e){let e=t.at(-1);e?.length===1&&e[0].side===n.side&&e[0].verb!==`pass`?e.push(n):t.push([n])}return t}function p2({verb:e,card:t},{who:n,name:r}){return e===`knock`?N(`table-knocked`,{who:n,name:r}):e===`biggin`?N(`table-went-big-gin`,{who:n,name:r}):t?N(e===`pass`?`table-passed`:e===`take`?`table-took`:e===`draw`?`table-drew`:`table-discarded`,{who:n,name:r,card:t}):N(`table-drew-unseen`,{who:n,name:r})}function m2(e,t,n=!1){return f2(e).map(([e,r])=>{let{who:i,name:a}=u2(e.side,t,n);if(!r)return p2(e,{who:i,name:a});let[{verb:o,card:s},c]=[e,r.verb===`discard`&&r.card];return c?s?N(o===`take`?`table-took-and-discarded`:`table-drew-and-discarded`,{who:i,name:a,card:s,discard:c}):N(`table-drew-unseen-and-discarded`,{who:i,name:a,discard:c}):[e,r].map(e=>p2(e,{who:i,name:a}))})}function h2(e,t){let n=f2(e.moves.slice(-4)).findLast(([e])=>e.side===t);if(!n)return[];let[{verb:r,card:i},a]=[n[0],n[1]?.verb===`discard`&&n[1].card];return a?i?N(r===`take`?`table-last-took-and-discarded`:`table-last-drew-and-discarded`,{card:i,discard:a}):N(`table-last-drew-unseen-and-discarded`,{discard:a}):r===`knock`||r===`biggin`?[]:i?N(r===`pass`?`table-last-passed`:r===`take`?`table-last-took`:r===`draw`?`table-last-drew`:`table-last-discarded`,{card:i}):N(`table-last-drew-unseen`)}function g2({kind:e,winner:t},n,r){let{who:i,name:a}=u2(t,n,r);return e===`knock`?N(`table-knocked-and-won`,{who:i,name:a}):e===`gin`?N(`table-went-gin`,{who:i,name:a}):e===`big_gin`?N(`table-went-big-gin`,{who:i,name:a}):r?N(`table-undercut-other`,{name:a,loser:n[+!t]}):t===0?N(`table-you-undercut`):N(`table-undercut-you`,{who:i,name:a})}var _2=e=>N(e.drawsLeft>0?`table-nobody-drew`:`table-stock-ran-out`);function e4(e,t){let{result:n,watching:r}=e;if(n?.kind===`draw`)return _2(e);if(n){let{who:e,name:i}=u2(n.winner,t,r);return[n.kind===`knock`?N(`table-knocked`,{who:e,name:i}):g2(n,t,r),N(`table-scores`,{who:e,name:i,points:n.points})]}let i=e.moves.at(-1);if(!i)return e.moveCount>0?[]:N(`table-dealt`);let a=u2(i.side,t,r);return a.who===`you`?[p2(i,a),N(`table-deadwood-is`,{deadwood:e.hand.deadwood})]:p2(i,a)}function t4(e){let t=l2(e,null);if(t)return N(t===`biggin`?`table-have-big-gin`:`table-have-gin`);let n=e.knocks[0];if(n&&c2(e))return N(`table-must-knock`);let r=e.drawsLeft===0?[N(`table-last-turn`)]:[];return n?[N(`table-can-knock`,{deadwood:e.leaves[n.card]??0}),...r]:[...e.pileCount===0&&!e.barred?[N(`table-dealt-eleven`)]:[],N(`table-choose-discard`),...r]}function n4(e,t){let{phase:n,drawsLeft:r}=e;if(n===`over`)return _2(e);if(!a2(e)){let{who:r,name:i}=u2(e.turn,t,!0);return N(n===`layoff`?`table-is-laying-off`:`table-is-playing`,{who:r,name:i})}let i=e.pile.at(-1)??``,a=e.legal.includes(`take`);if(n===`offer`)return N(r>0?`table-take-or-pass`:a?`table-last-chance`:`table-no-last-chance`,{top:i});if(n===`layoff`)return N(e.shown?.worthLaying.length?`table-choose-lay-off`:`table-nothing-to-lay-off`);if(n!==`draw`)return t4(e);if(!a)return N(`table-both-passed`);let o=s2(e)?[N(`table-draws-left`,{draws:r})]:[];return[N(`table-draw-or-take`,{top:i}),...o]}function r4(e,t){let n=t===`gin`;if(e.phase===`layoff`||e.phase===`over`)return N(`table-already-ended`);if(!n&&e.knockLimit===0)return N(`table-gin-only`);if(!a2(e))return N(n?`table-gin-on-your-turn`:`table-knock-on-your-turn`);if(!e.bestDiscard)return N(n?`table-draw-before-gin`:`table-draw-before-knock`);let r=e.leaves[e.bestDiscard]??0;return n?N(`table-too-much-for-gin`,{least:r}):N(`table-too-much-to-knock`,{least:r,limit:e.knockLimit})}function i4(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n;if(c2(e)&&e.legal.includes(`knock ${t}`))return a(t);if(!e.shown)return n.discard(t);let o=e.shown.fits.filter(e=>e.card===t);o.length>1?i(N(`table-fits-two`,{card:t})):r(o[0]?.action??`layoff ${t}`)}function a4(e,t,n){let{act:r,refuse:i}=n,a=(t,n)=>({id:t,label:n,available:e.legal.includes(t),shortcut:t.charAt(0),press:()=>r(t)}),o=(r,a)=>({id:r,label:a,available:e.legal.some(e=>e.startsWith(`${r} ${t}`)),primary:e.knocks.length===0,press:()=>t?i4(e,t,n):i(N(`table-choose-first`))});if(e.shown&&a2(e)){let n={...a(`done`,N(`table-done`)),primary:!e.shown.worthLaying.length,shortcut:`f`};return[o(`layoff`,t?N(`table-lay-off-card`,{card:t}):N(`table-lay-off`)),n]}if(e.phase===`discard`&&a2(e))return[{...o(`discard`,t?N(`table-discard-card`,{card:t}):N(`table-discard`)),hidden:c2(e)}];let s=e.pile.at(-1),c=a(`take`,s&&e.legal.includes(`take`)?N(`table-take-card`,{card:s}):N(`table-take`));return[e.phase===`offer`?a(`pass`,N(`table-pass`)):a(`draw`,N(`table-draw`)),c]}function o4(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n,o=a4(e,t,n);if(e.shown&&a2(e)){let t=e.shown.melds.some(e=>e.laid.length>0),r=t?n.undo:()=>i(N(`table-nothing-to-undo`));return[...o,{id:`undo`,label:N(`table-undo`),available:t,hidden:!t,shortcut:`u`,press:r}]}let s=l2(e,t),c=e.knocks[0],l=()=>{c?t&&!e.legal.includes(`knock ${t}`)?r(`knock ${t}`):a(t??c.card):i(r4(e,`knock`))};return[...o,{id:`knock`,label:N(`table-knock`),available:!!c,primary:!s,hidden:!e.bestDiscard||e.knockLimit===0,shortcut:`k`,press:l},{id:`gin`,label:N(s===`biggin`?`table-big-gin`:`table-gin`),available:!!s,hidden:!s,primary:!0,shortcut:`g`,press:()=>s?r(s):i(r4(e,`gin`))}]}function s4({title:e,onClose:t,hero:n,staysOpen:r,children:i}){let a=hy(),o=an();return z(()=>{let e=a.current;return e?.showModal(),e&&fy(e),e?.querySelector(`[data-first]`)?.focus({preventScroll:!0}),()=>e?.close()},[]),J(`dialog`,{ref:a,class:`dialog paper`,"aria-labelledby":o,onCancel:t,onClick:e=>e.target===a.current&&!r&&t(),children:[n,J(`div`,{class:`stack`,children:[J(`div`,{class:`abreast apart dialog-title`,children:[J(`h2`,{id:o,children:e}),J(im,{icon:`close`,label:W(`common-close`),onClick:t})]}),i]})]})}function c4({gin:e,card:t,onAction:n,onCancel:r}){let i=e===`biggin`;return J(s4,{title:W(i?`table-big-gin-title`:`table-gin-title`),onClose:r,children:[J(Q,{as:`p`,id:i?`table-big-gin-or-discard`:`table-gin-or-discard`,facts:{card:t}}),J(`div`,{class:`row fill`,children:[J(Z,{label:W(`table-discard-anyway`),onClick:()=>n(`discard ${t}`)}),J(Z,{label:W(i?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>n(e)})]})]})}function l4(e,t){let n=i2(e),r=(e,t)=>i1.indexOf(o1(e))-i1.indexOf(o1(t)),i=(e,t)=>s1(e)-s1(t),a=e=>[{cards:e,label:null}];switch(t.by){case`suit`:return a(n.sort((e,t)=>r(e,t)||i(e,t)));case`rank`:return a(n.sort((e,t)=>i(e,t)||r(e,t)));case`own`:return a([...new Set([...t.own.filter(e=>n.includes(e)),...n])]);default:{let t=e.melds.map(e=>({cards:e,label:f1(e)}));return e.loose.length?[...t,{cards:e.loose,label:`deadwood`}]:t}}}function u4(e,t,n){let r=e.filter(e=>e!==t);return r.splice(Math.max(n,0),0,t),r}var d4=11,f4=6,p4=e=>e.flatMap(e=>e.cards),$=e=>e.label===`set`||e.label===`run`,m4=e=>Array.from({length:e.length+1},(t,n)=>e.slice(n));function h4(e,t,n){let{cards:r=[],label:i=null}=e.find(e=>!$(e))??{},a=e.filter($).flatMap(e=>{let{cards:n}=e;return(n.length>t?[n.slice(0,5),n.slice(5)]:[n]).map(t=>({...e,cards:t}))});return(i?[...m4(r),...function(e,t){return[[],...t.flatMap((e,n)=>t.slice(n).map(t=>[e,t]))].map(n=>t.filter(t=>e.includes(t)!==n.includes(t)))}(n,r)]:m4(r)).flatMap(e=>Array.from({length:2**a.length},(t,n)=>[0,1].map(t=>{let o=r.filter(n=>Number(e.includes(n))===t),s=a.filter((e,r)=>(n>>r&1)===t);return o.length?[...s,{cards:o,label:i}]:s})))}function g4(e){let[t=0,n=0]=e.map(e=>p4(e).length),[r=[],i=[]]=e.map(e=>p4(e.filter(e=>!$(e)))),a=r.flatMap(e=>i.filter(t=>s1(e)>s1(t))).length,o=e.filter(e=>e.some($)&&!e.every($)).length,s=Math.max(t,n,f4)-f4,c=e[1]?.filter($).length??0;return s*8+o*3+c*4+a+Math.abs(t-n)}function _4(e,t,n){let r=p4(e),i=n.flatMap((e,t)=>e.flatMap(e=>e.cards.map(n=>[n,{row:t,group:e}]))),a=new Map(i);r.filter(e=>!a.has(e)).length>1&&a.clear();let o=(e,t,n)=>$(t)&&$(n)?t.cards.some(t=>t!==e&&n.cards.includes(t)):$(t)===$(n),[s,c]=r.length===d4?[t,300]:[t-1,1e4];function l(e){let t=g4(e);for(let[n,r]of e.entries()){t+=Math.max(p4(r).length-s,0)*c;for(let e of r)for(let r of e.cards){let i=a.get(r);i&&i.row!==n&&(t+=o(r,e,i.group)?1e3:4)}}return t}return h4(e,t,p4(n[1]??[])).map(e=>({rows:e,cost:l(e)})).reduce((e,t)=>t.cost<e.cost?t:e).rows}var e3=10,t3=150;function n3(e,t){let n=e.currentTarget,r=n.firstElementChild;if(e.button!==0)return;let i=new AbortController,{signal:a}=i,o=(t,n)=>addEventListener(t,t=>t.pointerId===e.pointerId&&n(t),{signal:a}),s=()=>`dragging`in n.dataset,c=()=>{delete n.dataset.dragging,r.style.transform=``};o(`pointermove`,({clientX:t,clientY:i})=>{let[a,o]=[t-e.clientX,i-e.clientY];Math.hypot(a,o)>e3&&(n.dataset.dragging=``),s()&&(r.style.transform=`translate(${a}px, ${o}px)`)}),o(`pointercancel`,()=>{i.abort(),c()}),o(`pointerup`,({clientX:n,clientY:r})=>{i.abort(),s()&&(function(){let e=new AbortController,t={capture:!0,signal:e.signal};addEventListener(`click`,e=>e.stopPropagation(),t),addEventListener(`pointerdown`,()=>e.abort(),t),addEventListener(`keydown`,()=>e.abort(),t),setTimeout(()=>e.abort(),t3)}(),t({x:n,y:r},Math.hypot(n-e.clientX,r-e.clientY)),queueMicrotask(c))})}function r3({x:e,y:t}){let n=[...document.querySelectorAll(`[data-drop]`)],r=r=>n.find(n=>{let{left:i,right:a,top:o,bottom:s}=n.getBoundingClientRect();return e>i-r&&e<a+r&&t>o-r&&t<s+r});return(r(0)??r(24))?.dataset.drop}var i3={ArrowLeft:-1,ArrowRight:1,Home:-11,End:11};function a3(e,t,n,r){let i=l4(e,t),a=B({by:t.by,rows:[]});return rn(()=>{let e=t.by!==a.current.by&&t.by!==`own`||a.current.rows.length===1?[]:a.current.rows,o=n===1?[i]:_4(i,r,e);return a.current={by:t.by,rows:o},o},[JSON.stringify(i),t.by,n,r])}function o3(e){let{hand:t,selected:n,lit:r,badges:i}=e,[{cardSize:a}]=dd(),[o,s]=ry(),{rows:c,cardWidth:l,trim:u,most:d}=gv(s,ld[a]),f=_v(a3(t,e.order,c,d),s.width,l),p=f.flatMap(e=>e.cards),m=()=>[...o.current?.querySelectorAll(`button`)??[]],[h,g]=L({card:``,index:0}),_=p.includes(h.card)?h.card:p[h.index]??p.at(-1),v=o.current?.contains(document.activeElement);z(()=>{v&&m()[p.indexOf(_??``)]?.focus({preventScroll:!0})});function y(t,n){let r=i3[t.key];if(!r)return;t.preventDefault();let i=Math.min(Math.max(p.indexOf(n)+r,0),p.length-1);t.shiftKey?e.onReorder(u4(p,n,i)):m()[i]?.focus()}function b(t,r,i){if(i<l*.45)return t!==n&&e.onTap(t);let a=r3(r);if(a)return e.onDrop(t,a);let o=m().map(e=>{let t=e.getBoundingClientRect();return Math.hypot(t.x+t.width*.4-r.x,t.y+t.height/2-r.y)}),s=Math.min(...o),c=o.indexOf(s);p[c]!==t&&s<l*2&&e.onReorder(u4(p,t,c))}return J(`fieldset`,{ref:o,class:`hand ${r.includes(`hand`)?`lit`:``}`,style:{"--rows":c,"--card-width":`${l}px`,"--trim":`${u}px`},"data-repeats":!0,"aria-label":W(`table-your-hand`),children:[f.map(t=>(t.label===`set`||t.label===`run`)&&J(`span`,{class:`plate`,style:{left:t.left,"--row":t.row,width:ty(t),justifyContent:ny(t,f,e.drawn)},"aria-hidden":`true`,children:W(t.label===`set`?`table-set`:`table-run`)},`${t.row} ${t.cards[0]}`)),f.flatMap(a=>a.cards.map((o,s)=>{let c=t.melds.find(e=>e.includes(o)),u=o===e.drawn,d=[d1(o),c&&W(f1(c)===`set`?`table-in-set`:`table-in-run`),u&&W(`table-just-drawn`),i[o]],f=s<a.cards.length-1?a.step:a.width;return J(`button`,{type:`button`,class:[`card`,r.includes(o)&&`lit`,c&&!a.label&&`melded`].filter(Boolean).join(` `),style:{left:a.left+s*a.step,width:a.width,"--row":a.row,"--seen":f/l},"data-card":o,"data-from":`stock`,"data-melded":c&&``,"aria-label":ro(d.flatMap(e=>e||[]),`comma`),"aria-pressed":o===n,tabIndex:o===_?0:-1,onFocus:()=>o!==h.card&&g({card:o,index:p.indexOf(o)}),onClick:()=>e.onTap(o),onKeyDown:e=>y(e,o),onPointerDown:e=>n3(e,(e,t)=>b(o,e,t)),children:[J(e0,{card:o}),u&&J(`span`,{class:`badge new`,"aria-hidden":`true`,children:W(`table-new`)}),i[o]&&J(`span`,{class:`badge note`,"aria-hidden":`true`,children:i[o]})]},o)}))]})}function s3({scene:e,side:t,name:n,portrait:r,known:i,lit:a}){let o=e.moves.at(-1),s=o?.side===t&&o.verb===`take`&&o.card?[o.card]:[],c=[...new Set([...i,...s])],l=[...Array(Math.max(e.handSizes[t]-c.length,0)).keys()],u=o?.side===t&&o.verb===`draw`,d=e.turn===t&&e.phase!==`over`;return J(`div`,{class:`hidden-hand side-${t} ${c.length>3?`open`:``} ${d?`on-turn`:``}`,children:[J(`div`,{class:`fan`,role:`img`,"aria-label":ro([W(`table-hidden-cards`,{count:l.length}),...c.map(d1)],`comma`),children:[r,l.map(e=>J(`span`,{class:`card`,style:{"--from-middle":e-(l.length-1)/2},"data-card":`back-${t}-${e}`,"data-from":u?`stock`:void 0,"data-place":e===l.length>>1?`hand-${t}`:void 0,children:J(`span`,{class:`back`})},e)),c.map(e=>J(`span`,{class:`card known ${a.includes(e)?`lit`:``}`,"data-card":e,children:J(e0,{card:e})},e))]}),J(`p`,{class:`player`,children:[J(`bdi`,{class:`name-plate`,children:n}),` `,J(Q,{as:`span`,class:`last-move`,said:h2(e,t),plain:!0})]})]})}function c3({label:e,note:t,checked:n,onChange:r}){return J(`label`,{class:`abreast apart switch`,children:[J(`span`,{children:[e,t&&J(`small`,{children:t})]}),J(`input`,{type:`checkbox`,checked:n,onChange:e=>r(e.currentTarget.checked)})]})}function l3({legend:e,options:t,value:n,onChange:r,look:i=`row`}){let a=an();return J(`fieldset`,{children:[J(`legend`,{children:e}),J(`div`,{class:i===`row`?`choices choices-row covered`:`choices choices-tiles`,children:t.map(e=>J(`label`,{class:e.value===n?`chosen`:``,children:[J(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),J(`span`,{children:[e.label,e.note&&J(`small`,{children:e.note})]})]},String(e.value)))})]})}function u3({label:e,children:t}){return J(`label`,{class:`field`,children:[J(`span`,{children:e}),t]})}function d3({label:e,options:t,value:n,onChange:r}){let i=e=>t[e]&&r(t[e][0]);return J(u3,{label:e,children:J(`select`,{value:String(n),onChange:e=>i(e.currentTarget.selectedIndex),children:t.map(([e,t])=>J(`option`,{value:String(e),children:t},e))})})}function f3({label:e,onText:t,...n}){return J(u3,{label:e,children:J(`input`,{onInput:e=>t(e.currentTarget.value),...n})})}function p3({cards:e,lit:t=[],raised:n=[],travels:r=!1,deck:i}){return J(`span`,{class:`fan`,role:`img`,"aria-label":W(`common-spoken-cards`,{cards:e}),children:e.map(e=>J(`span`,{class:`card ${t.includes(e)?`lit`:``} ${n.includes(e)?`raised`:``}`,"data-card":r?e:void 0,children:J(e0,{card:e,deck:i})},e))})}function m3({cards:e}){return J(`div`,{class:`row`,children:e.map(e=>J(p3,{cards:[e]},e))})}function h3({layout:e,laid:t}){return J(`span`,{class:`layout-view`,children:[e.melds.map(e=>J(p3,{cards:e,raised:t},e.join())),e.loose.length>0&&J(`span`,{class:`loose`,children:J(p3,{cards:e.loose})})]})}function g3({knocks:e,card:t,gin:n,onKnock:r,onCancel:i}){let a=e.flatMap(e=>e.layouts.map(t=>({...t,card:e.card}))),[o,s]=L(a.find(e=>e.card===t)?.action),c=a.find(e=>e.action===o);if(!c)return null;let{deadwood:l}=c,u=n===`biggin`,d=(u||l>0)&&n;return J(s4,{title:W(l?`table-knock-title`:`table-go-gin-title`,{deadwood:l}),onClose:i,children:[d&&J(Q,{as:`p`,class:`caution`,id:u?`table-big-gin-is-better`:`table-gin-is-better`}),J(Q,{as:`p`,id:`table-knock-shows`,facts:{card:c.card}}),J(h3,{layout:c}),l>0&&!d&&J(Q,{as:`p`,class:`quiet`,id:`table-knock-risk`}),a.length>1&&J(`details`,{class:`other-knocks`,children:[J(`summary`,{children:W(`table-other-knocks`)}),J(l3,{legend:W(`table-choose-knock`),look:`tiles`,value:o,onChange:s,options:a.map(e=>({value:e.action,label:J(C,{children:[J(Q,{id:`table-knock-way`,facts:{card:e.card,deadwood:e.deadwood}}),J(h3,{layout:e})]})}))})]}),J(`div`,{class:`row fill`,children:[!d&&J(Z,{label:W(`common-cancel`),onClick:i}),J(Z,{label:l?W(`table-knock-with`,{deadwood:l}):W(`table-go-gin`),look:d?``:`primary`,"data-first":!d||void 0,onClick:()=>r(c.action,!!d)}),d&&J(Z,{label:W(u?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>r(d,!0)})]})]})}var _3;function e6(e,t,n,r){let i=e.context.currentTime+t,a=new GainNode(e.context,{gain:0});a.gain.setValueAtTime(r,i),a.gain.exponentialRampToValueAtTime(.001,i+n),e.connect(a).connect(e.context.destination),e.start(i),e.stop(i+n)}function t6(e,t,n,r=0){for(let[i,a]of t.entries())e6(new OscillatorNode(e,{type:`triangle`,frequency:a}),r+i*n,i===t.length-1?.9:.4,.1)}function n6(e,t){let n=e.createBuffer(1,2e3,12e3);n.getChannelData(0).set(Array.from({length:2e3},()=>Math.random()*2-1)),e6(new AudioBufferSourceNode(e,{buffer:n}),t,.07,.12)}function r6(e,t){for(let n of[170,390])e6(new OscillatorNode(e,{frequency:n}),t,.09,.35)}var i6={card:e=>n6(e,0),deal:e=>{for(let t=0;t<10;t++)n6(e,t*.09)},chance:e=>t6(e,[659,880],.1),knock:e=>{r6(e,0),r6(e,.18)},scored:e=>t6(e,[523,659,784],.1),gin:e=>t6(e,[523,659,784,1047,1319],.09),undercut:e=>t6(e,[440,415,440,659,880],.11),lost:e=>t6(e,[392,330,262],.18),victory:e=>{t6(e,[392,523,659,784,659,784,1047],.14),t6(e,[523,659],0,.84)}};function a6(){let[{sounds:e}]=dd();return t=>{t&&e&&navigator.userActivation?.hasBeenActive!==!1&&((_3??=new AudioContext).state!==`running`&&_3.resume(),i6[t](_3))}}var o6={knock:N(`table-call-knock`),gin:N(`table-call-gin`),big_gin:N(`table-call-big-gin`),undercut:N(`table-call-undercut`)},s6=36;function c6(){let e=(e,t)=>e*.618*t%1;return J(`div`,{class:`confetti`,"aria-hidden":`true`,children:Array.from({length:s6},(t,n)=>J(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,style:{"--x":e(n,1),"--lag":e(n,7),"--spin":e(n,3)-.5},children:J(`path`,{d:p1[i1[n%4]??`S`]})},n))})}function l6({scene:e,deal:t}){let n=e.result?.kind===`draw`?null:e.result,r=n?.kind??(e.shown?`knock`:null),i=n?.winner===0&&!e.watching,a=B(r);r!==a.current&&(a.current=null);let o=r!==null&&r!==a.current,s=a6(),c=B(!1);function l(){return r?o?r===`knock`?c.current?i?`scored`:`card`:`knock`:i?r===`undercut`?`undercut`:`gin`:`lost`:null:t?`deal`:e.knocks.length?`chance`:`card`}return R(()=>{s(l()),c.current=!!e.shown},[t,e.moveCount,e.phase]),o?J(C,{children:[J(`div`,{class:`call call-${r}`,"data-words":W(o6[r]),"aria-hidden":`true`},r),i&&r!==`knock`&&J(c6,{})]}):null}function u6({label:e,icon:t,figure:n,onClick:r}){return J(`button`,{type:`button`,class:`tool`,onClick:r,children:[t?J(Y,{name:t}):J(`b`,{children:[n,` `]}),e]})}function d6({scene:e,lit:t,inviting:n,onStock:r,onPile:i}){let[a,{width:o,height:s}]=ry(),c=Math.min(o*.39,Math.max(o*.19,112)),l=Math.max(Math.min((s*.88-20)/pv,c),44),u=e.pile.at(-1),d=e.moves.at(-1),f=d?.verb===`discard`?`hand-${d.side}`:void 0,p=t=>n&&e.legal.includes(t)?`invites`:``,m=e=>t.includes(e)&&J(`span`,{class:`star`,children:J(Y,{name:`star`})}),h=e=>t.includes(e)?`lit`:``;return J(`div`,{ref:a,class:`abreast piles`,style:{"--card-width":`${Math.floor(l)}px`},children:[J(`div`,{class:`heap`,children:[J(`button`,{type:`button`,class:`card stock ${p(`draw`)} ${h(`stock`)}`,style:{"--depth":Math.ceil(e.stockCount/6)},"data-place":`stock`,"aria-label":W(`table-stock-spoken`,{count:e.stockCount}),onClick:r,children:[J(`span`,{class:`back`}),m(`stock`)]}),J(`span`,{class:`heap-label ${s2(e)?`low`:``}`,children:J(Q,{id:`table-stock`,facts:{count:e.stockCount}})})]}),J(`div`,{class:`heap`,children:[J(`button`,{type:`button`,class:`card pile ${p(`take`)}`,"data-place":`pile`,"data-drop":`pile`,"aria-label":u?W(`table-pile-spoken`,{top:u}):W(`table-pile-empty`),onClick:i,children:[e.pile.slice(-3).map(e=>J(`span`,{class:`card ${e===u?h(`pile`):``}`,"data-card":e,"data-from":e===u?f:void 0,children:J(e0,{card:e})},e)),m(`pile`)]}),J(`span`,{class:`heap-label`,children:W(`table-pile`)})]})]})}function f6({scene:e}){let[t,n]=L(!1);return J(C,{children:[e.pile.length>1&&J(u6,{icon:`pile`,label:W(`table-see-pile`),onClick:()=>n(!0)}),t&&J(s4,{title:W(`table-pile-title`),onClose:()=>n(!1),children:[J(`p`,{class:`quiet`,children:W(`table-pile-note`)}),J(m3,{cards:[...e.pile].reverse()})]})]})}function p6({said:e,look:t}){return J(`p`,{ref:hy(),class:`prompt ${t}`,role:`status`,children:J(Q,{as:`span`,said:e})})}function m6({title:e,melds:t,loose:n,lit:r}){let i=n.map(c1),a=i.reduce((e,t)=>e+t,0);return J(oy,{class:`open-hand`,title:e,sizes:[...t.map(e=>e.cards.length),n.length].filter(Boolean),trim:{width:10,height:26},children:[t.map(e=>J(`div`,{class:`open-group`,children:[J(p3,{cards:e.cards,raised:e.laid,lit:r,travels:!0}),J(`small`,{children:e.laid.length>0&&W(`table-laid-off`,{count:e.laid.length})})]},e.cards.find(t=>!e.laid.includes(t)))),n.length>0&&J(`div`,{class:`open-group loose`,children:[J(p3,{cards:n,lit:r,travels:!0}),J(`small`,{children:[n.length>1&&n.length<8&&`${i.join(`+`)} = `,J(`b`,{children:U(a)})]})]})]})}var h6={gin:N(`table-gin-bonus`),big_gin:N(`table-big-gin-bonus`),undercut:N(`table-undercut-bonus`)};function g6({showdown:e,names:t,watching:n,lit:r,footnote:i}){let{kind:a,winner:o,knocker:s,bonus:c,multiplier:l}=e,u=1-o,d=t=>U((t===s?e.knockerHand:e.defenderHand).deadwood),f=e=>n?N(`table-named-deadwood`,{name:t[e]}):N(e===0?`table-your-deadwood`:`table-their-deadwood`),p=o===0&&!n,m=(e,t,n)=>J(`span`,{class:`figure`,children:[J(`b`,{children:[e&&J(`span`,{class:`sign`,children:[e,` `]}),t]}),` `,J(Q,{as:`small`,said:n}),` `]});return J(`div`,{class:`sum paper ${p?`won`:``} ${r.includes(`sum`)?`lit`:``}`,children:[J(`div`,{class:`abreast apart outcome`,children:[J(Q,{as:`h2`,said:g2(e,t,n),plain:!0}),J(`p`,{class:`scored`,children:[J(`b`,{children:U(e.points)}),` `,J(`small`,{children:W(`table-points`,{points:e.points})})]})]}),J(`p`,{class:`arithmetic`,children:[m(``,d(u),f(u)),(a===`knock`||a===`undercut`)&&m(`−`,d(o),f(o)),c>0&&a!==`knock`&&m(`+`,U(c),h6[a]),l>1&&m(``,W(`table-all-times`,{times:l}),N(`table-spade-upcard`))]}),i&&J(Q,{as:`p`,class:`footnote`,said:i})]})}function _6(e){let{showdown:t,names:n,watching:r,laidOff:i,lit:a}=e,o=e=>e.map(e=>({cards:e,laid:[]})),s=i?[]:t.melds.flatMap(e=>e.laid),c=c=>{let l=c===0&&!r?W(`table-your-hand`):e.plates?.[c]??d2(c,n),u=c===t.knocker,{melds:d,loose:f}=u?t.knockerHand:t.defenderHand;return J(m6,{title:l,melds:u&&i?t.melds:o(d),loose:u?f:[...f,...s],lit:a})};return J(`div`,{class:`showdown`,children:[c(1),J(g6,{...e}),c(0)]})}function eb({shown:e,knocker:t,selected:n,lit:r,onMeld:i}){let a=t=>e.fits.some(e=>e.card===n&&e.meld===t);return J(C,{children:[J(Q,{as:`p`,class:`knocker`,id:`table-knocked-with`,facts:{...t,deadwood:e.deadwood}}),J(oy,{class:`shown`,sizes:e.melds.map(e=>e.cards.length),trim:{width:16,height:20},children:e.melds.map((e,t)=>J(`button`,{type:`button`,class:`meld-target ${a(t)?`fits`:``} ${r.includes(`shown`)?`lit`:``}`,"data-drop":t,"aria-label":W(`table-lay-off-on`,{meld:e.cards}),onClick:()=>i(t),children:J(p3,{cards:e.cards,raised:e.laid,travels:!0})},t))})]})}var tb={melds:N(`table-sort-melds`),suit:N(`table-sort-suit`),rank:N(`table-sort-rank`)};function nb({by:e,onSort:t}){let[n,r]=L(!1);return J(C,{children:[J(u6,{icon:`sort`,label:W(`table-sort`),onClick:()=>r(!0)}),n&&J(s4,{title:W(`table-sort-title`),onClose:()=>r(!1),children:[J(`div`,{class:`row fill`,children:Object.entries(tb).map(([n,i])=>J(Z,{label:W(i),look:n===e?`primary`:``,"aria-pressed":n===e,onClick:()=>{t(n),r(!1)}},n))}),J(`p`,{class:`quiet`,children:W(`table-sort-note`)})]})]})}var rb={duration:380,easing:`cubic-bezier(.25,.8,.3,1)`,fill:`backwards`},ib=45,ab=(e,t)=>Math.abs(e.x-t.x)+Math.abs(e.y-t.y)+Math.abs(e.width-t.width)<2,ob=class extends w{constructor(...e){super(...e),ge(this,`root`,S()),ge(this,`resting`,new Map)}componentDidMount(){this.flySoon(new Map,this.props.deal!==null)}getSnapshotBeforeUpdate(){let e=new Map;for(let[t,n]of this.cards())`dragging`in n.dataset&&this.resting.delete(t),e.set(t,(n.firstElementChild??n).getBoundingClientRect());return e}componentDidUpdate(e,t,n){this.flySoon(n,this.props.deal!==null&&this.props.deal!==e.deal)}render(){return J(`div`,{ref:this.root,class:`felt`,"data-position":this.props.position,children:this.props.children})}cards(){return[...this.root.current?.querySelectorAll(`[data-card]`)??[]].map(e=>[e.dataset.card??``,e])}place(e){return this.root.current?.querySelector(`[data-place="${e}"]`)?.getBoundingClientRect()}flySoon(e,t){queueMicrotask(()=>this.fly(e,t))}fly(e,t){let n=matchMedia(`(prefers-reduced-motion: reduce)`).matches,r=this.resting;this.resting=new Map;let i=t&&!n?this.root.current?.querySelectorAll(`.plate`):void 0;for(let e of i??[])e.animate({opacity:[0,1]},{...rb,delay:990});for(let[i,[a,o]]of this.cards().entries()){let s=o.getBoundingClientRect(),c=r.get(a);if(this.resting.set(a,s),n||!t&&c&&ab(c,s))continue;let l=t?this.place(`stock`):e.get(a)??this.place(o.dataset.from);if(!l||!s.width||ab(l,s))continue;let u=`translate(${l.x+l.width/2-s.x-s.width/2}px, ${l.y+l.height/2-s.y-s.height/2}px) scale(${l.width/s.width})`,d=t?{transform:u,opacity:0}:{transform:u},f=t?(i%11*2+Math.floor(i/11))*ib:0;o.firstElementChild?.animate([d,{transform:`none`}],{...rb,delay:f})}}},sb=1100;function cb(e){let t=B(!0),n=e.result!==null;n||(t.current=e.shown?.melds.some(e=>e.laid.length>0)??!1);let r=t_(n,sb)&&n;return t.current||r}function lb(e){let{scene:t,names:n,lit:r=[],onAction:i,onRefusal:a,onConfirmed:o}=e,[s,c]=L({by:`melds`,own:[]}),[l,u]=e.order??[s,e=>c({...s,...e})],d=cb(t),f=`${e.deal} ${t.moveCount} ${t.phase} ${t.hand.loose} ${t.hand.melds}`,[p,m]=L();z(()=>m(void 0),[JSON.stringify(e.advice)]);let h=p?.position===f?p:void 0,g=h?.card??null;z(()=>void e.onChoice?.(g),[g]);let _=e=>m({position:f,card:e}),v=e=>o?l2(t,e):null;function y(e,t=!0){_(),(t&&o||i)(e)}let b={act:e=>y(e,!1),refuse:a,discard:e=>v(e)&&o2(t,`discard ${e}`)?m({position:f,card:h?.card,discard:e}):b.act(`discard ${e}`),confirmKnock:e=>m({position:f,card:h?.card,knock:e}),undo:()=>e.onUndo?.()},x=a2(t)&&!e.insteadOfActions;function S(e,n){let r=t.shown?.melds[Number(n)]?.cards[0];e?r?b.act(`layoff ${e} on ${r}`):b.discard(e):a(N(`table-choose-first`))}let w=i=>J(s3,{scene:t,side:i,name:e.plates?.[i]??d2(i,n),portrait:e.portraits?.[i],lit:r,known:i&&e.known||[]}),ee=t.phase===`discard`&&a2(t),T=t.result?.kind===`draw`?null:t.result,E=t.shown?J(eb,{shown:t.shown,knocker:u2(+!t.turn,n,t.watching),selected:g,lit:r,onMeld:e=>S(g,String(e))}):J(C,{children:[w(1),J(d6,{scene:t,lit:r,inviting:x,onStock:()=>b.act(`draw`),onPile:()=>ee?S(g,`pile`):b.act(`take`)})]}),D=t.shown&&t.turn===1?{...t.hand,melds:[]}:t.hand,O=!T&&!e.insteadOfHand&&!t.watching,te=O&&J(o3,{hand:D,order:l,selected:g,drawn:t.drawn,lit:r,badges:e.badges??{},onTap:function(n){e.onSelect?.(),n===g?x?i4(t,n,b):_():_(n)},onReorder:e=>u({by:`own`,own:e}),onDrop:S}),ne=O&&(e.order||l.by!==`melds`),k=t.moveCount===0?e.deal??null:null,A=h?.discard&&v(h.discard),j=e.prompt?.urgent?`urgent paper`:t.knocks.length?`chance`:e.prompt?.isLong?`long`:``;return J(ob,{position:f,deal:k,children:[T?J(_6,{showdown:T,plates:e.plates,names:n,watching:t.watching,laidOff:d,footnote:e.footnote,lit:r}):J(C,{children:[E,!t.shown&&J(`div`,{class:`tools aids`,children:[ne&&J(nb,{by:l.by,onSort:e=>u({by:e})}),J(f6,{scene:t}),e.aids]}),J(`div`,{class:`tools`,children:e.tools}),e.prompt&&J(p6,{said:e.prompt.text,look:j}),e.insteadOfHand??(t.watching?!t.shown&&w(0):te)]}),J(`div`,{class:`actions ${e.insteadOfActions?`free`:``}`,children:[O&&J(r2,{scene:t,selected:g,lit:r.includes(`count`)}),e.insteadOfActions??J(n2,{controls:o4(t,g,b),lit:r})]}),J(l6,{scene:t,deal:k}),h?.knock&&J(g3,{knocks:t.knocks,card:h.knock,gin:v(h.knock),onKnock:y,onCancel:()=>_(h.card)}),h?.discard&&A&&J(c4,{gin:A,card:h.discard,onAction:y,onCancel:()=>_(h.card)}),J(`p`,{class:`unseen`,"aria-live":`polite`,children:J(Q,{said:e4(t,n),plain:!0})})]})}function ub(){let[e,t]=L({shown:null,waiting:0}),n=rn(()=>{let e=[],n,r=n=>t({shown:n,waiting:e.length}),i=()=>{n=void 0;let t=e.shift();t&&r(t.state),a()},a=()=>{n===void 0&&e[0]&&(e[0].pause===0?i():n=setTimeout(i,e[0].pause))};return{push:(n,r)=>{e.push({state:n,pause:r}),t(t=>({...t,waiting:e.length})),a()},skip:(t=e.at(-1)?.state)=>{clearTimeout(n),n=void 0,e=[],t&&r(t)}}},[]);return R(()=>()=>n.skip(),[n]),{...e,...n}}var db=900;function fb(e,t,n,r){let[i,a]=L(null),[o,s]=L(),[c,l]=L(0),[u,d]=L(!1),[f,p]=n_(),m=ub(),h=B(0);async function g(n){let o=++h.current;d(!0);try{let s=await G(`lessons.play`,{name:e,number:t,inputs:n});if(o!==h.current)return;a(s),p(null),l(e=>s.correction?e+1:s.isTask&&s.back?.length===i?.back?.length?e:0),m.skip(s.frames[0]);for(let e of s.frames.slice(1))m.push(e,db);r(s.inputs)}catch(e){i?p(et(e)):s(uc(e))}finally{o===h.current&&d(!1)}}return z(()=>(g(n),()=>void h.current++),[]),{beat:i,unloaded:o,frames:m,isBusy:u||m.waiting>0,misses:c,remark:f,setRemark:p,go:g,play:e=>i&&!u&&g([...i.inputs,e])}}function pb({reply:e}){return J(`span`,{class:`row illustrated`,children:[J(Q,{as:`span`,said:e.say}),e.example.length>0&&J(`span`,{class:`row`,children:e.example.map(e=>J(p3,{cards:e},e.join()))})]})}var mb=400,hb=2;function gb({lesson:e,outline:t,step:n,saved:r,done:i,table:a,target:o,hasJustCome:s,onProgress:c,onStep:l,onDone:u}){let{beat:d,unloaded:f,frames:p,isBusy:m,misses:h,remark:g,setRemark:_,go:v,play:y}=fb(e,n,r,c),b=p.shown,x=h>=hb?d?.answer:null,S=g?{say:g,lit:[],example:[]}:d?.correction,w=[x,S,d?.words].find(e=>e?.lit.length)?.lit??[],ee=()=>d?.back?v(d.back):l(n-1),T=n>0||!!d?.back,E=B(null),D=d?.isTask,O=!!b;z(()=>{O&&D&&E.current?.focus({preventScroll:!0})},[D,O]);let te=B(!!document.querySelector(`.screen`)),ne=t_(n,mb);if(f)return J(pm,{title:W(`learn-cannot-open-step`),message:f,canRetry:!0});let k=W(t.title),{minutes:A}=t,j=t.steps.length,M=J(C,{children:[a&&J(`a`,{class:`to-table`,href:a,children:W(`learn-to-table`)}),J(`div`,{class:`bar-title`,children:[J(`span`,{children:[J(`b`,{children:W(`learn-step`,{step:n+1,steps:j})}),` `,J(`small`,{class:`brief-length`,children:W(`learn-minutes`,{minutes:A})}),J(`small`,{class:`full-length`,children:W(`learn-minutes-in-all`,{minutes:A})})]}),J(`progress`,{value:n+1,max:j,"aria-label":W(`learn-progress`)})]}),J(im,{icon:`back`,label:W(`common-back`),onClick:ee,disabled:!T}),J(im,{icon:`restart`,label:W(`learn-restart`),onClick:()=>v([])}),J(im,{icon:`skip`,label:W(`learn-skip`),onClick:()=>l(n+1)})]}),re=d?.situation.map(e=>W(e)).join(` · `),ie=J(C,{children:[J(`div`,{class:e===`basics`&&n===0?`teacher opening`:`teacher`,ref:E,tabIndex:-1,"aria-live":`polite`,"aria-busy":m,children:[J(`h2`,{children:W(t.steps[n]??[])}),re&&J(`p`,{class:`situation`,children:re}),s&&!S&&J(`p`,{class:`situation`,children:W(`learn-seat-kept`)}),J(`p`,{class:S||x?`set-aside`:``,children:d&&J(pb,{reply:function(e,t){let{id:n,facts:r}=e.say;return t?{...e,say:{id:n,facts:{...r,target:t}}}:e}(d.words,o)})}),S&&J(`div`,{class:`correction`,children:J(pb,{reply:S})},h),x&&J(Q,{as:`p`,class:`answer`,said:x.say,plain:!0})]}),J(`ol`,{class:`step-list`,"aria-label":k,children:t.steps.map((e,t)=>J(`li`,{children:J(`button`,{type:`button`,"aria-current":t===n&&`step`,onClick:()=>l(t),children:[J(`span`,{class:`disc step-number`,children:i.includes(t)?J(Y,{name:`check`}):U(t+1)}),W(e)]})},e.id))})]});if(!d||!b)return!te.current&&!ne?null:J(_y,{title:k,bar:M,panel:ie,children:J(`div`,{class:`felt`})});let ae=()=>d.isLast?u():y(`next`),oe=n+1===j,se=J(py,{label:W(d.isLast?oe?`learn-finish`:`learn-next-step`:`common-next`),onClick:ae}),ce=d.choices.length>0,le=J(oy,{class:`picks`,sizes:d.choices.map(e=>e.length),trim:{width:24,height:24},children:d.choices.map((e,t)=>J(`button`,{type:`button`,disabled:!d.isTask,onClick:()=>y(`pick ${t+1}`),children:J(p3,{cards:e,lit:w})},e.join()))}),ue=ce?J(`span`,{children:W(`learn-choose-a-group`)}):void 0,de=()=>document.querySelector(`.actions .primary`)?.animate({scale:[1,1.06,1]},350);return J(_y,{title:k,bar:M,panel:ie,saying:g??d,children:J(lb,{scene:b.scene,known:b.known,names:[W(`common-you`),``],deal:d.dealtInView?`lesson`:null,lit:p.waiting?[]:w,onAction:e=>{d.isTask?!ce&&!p.waiting&&y(e):de()},onSelect:()=>_(null),onUndo:()=>v(d.inputs.slice(0,-1)),onRefusal:d.isTask?_:de,insteadOfHand:ce?le:void 0,insteadOfActions:d.isTask?ue:se})})}function _b(e,t){let{progress:n,move:r,jumps:i}=eu(e),[a,o]=L(history.state?.lookBack),s=a?.from===n.step?a:void 0,{step:c,inputs:l}=s??n,u=hl(n),d=e=>[...Array(t).keys()].filter(t=>!e.includes(t));function f(e){(e||a)&&(history.replaceState({...history.state,lookBack:e},``),o(e))}function p(e,t=u){f(),r({step:e,inputs:[],done:t,finished:!d(t).length})}function m(e,t=u){e!==c&&(e<n.step&&u.includes(e)?f({step:e,inputs:[],from:n.step}):p(e,t))}return{step:c,inputs:l,done:u,jumps:i,goTo:m,skipped:n.finished?[]:d(u),keepInputs:e=>s?f({...s,inputs:e}):r({inputs:e}),finishStep:()=>m(c+1,[...new Set([...u,c])]),startAgain:()=>p(0)}}function e8({id:e}){let{data:t,error:n}=sc(`lessons.outline`,{name:e}),r=_b(e,t?.steps.length??0),i=rd(),[a]=uu(i.get(`table`)??``),o=e===`basics`&&a?`/t/${a}`:void 0,s=o&&i.get(`to`)?.match(/^[1-9]\d{0,3}$/)?.[0],c=B([r.step,r.inputs]);if(n)return J(pm,{title:W(`learn-cannot-open-lesson`),message:n,canRetry:!0});if(!t)return null;let l={lesson:e,outline:t,table:o,onStep:r.goTo};return r.step>=t.steps.length?J(fv,{...l,skipped:r.skipped,onStartAgain:r.startAgain}):J(gb,{...l,step:r.step,saved:r.inputs,done:r.done,target:s?Number(s):void 0,hasJustCome:!!o&&K(c.current,[r.step,r.inputs]),onProgress:r.keepInputs,onDone:r.finishStep},`${r.step} ${r.jumps}`)}function t8(){let[e,t]=L(null);if(dc(p0,`explain`,({detail:e})=>t(e)),!e)return null;let{name:n,meaning:r}=d0(e);return J(s4,{title:n,onClose:()=>t(null),children:J(Q,{as:`p`,said:r})})}var n8={"/":function(){let e=lp(),{data:t,error:n}=sc(`progress.today`,{today:e}),[{level:r=`beginner`}]=tp(),i=fd();return J(dm,{title:W(`home-title`),hero:J(s0,{day:e}),felt:!0,children:[J(up,{text:n}),J(e1,{butForDay:t?.daily.score?void 0:e}),J(`div`,{class:`home-places`,children:[J(a0,{day:e,today:t}),J(X,{picture:J(nm,{bot:r}),title:W(`home-play`),note:W(`home-play-note`),href:`/play`}),J(X,{picture:J(of,{format:`duel`,players:2}),title:W(i?`home-person`:`home-friend`),note:W(i?`home-person-note`:P.isShared||P.sharedAt?`home-friend-note`:`home-friend-offline`),href:`/friends`})]})]})},"/learn":()=>J(e8,{id:fl}),"/lessons/:id":e8},r8=1e3,i8=()=>J(pm,{title:W(`frame-no-page`),message:W(`frame-no-page-why`)});function a8(e,t){let[,n=``,r=``]=e.split(`/`);return r&&t[`/${n}/:id`]||t[`/${n}`]}function o8(e){let[t,n]=L({}),r=()=>Promise.all([us(()=>import(`./part-esv0Yu8s.js`).then(e=>e.t),__vite__mapDeps([2])),gs()]).then(([{LATER_PAGES:e}])=>n({pages:e}),()=>n({hasFailed:!0}));return z(()=>void(e&&!t.pages&&r()),[e]),R(()=>void(e||setTimeout(r,r8)),[]),t}var s8=()=>q(`searches`,{live:``,slow:``}),c8=hm(()=>us(()=>import(`./part-DAcVuIKR.js`).then(e=>e.Courier),__vite__mapDeps([3]))),l8=()=>globalThis.Notification?.permission===`granted`;async function u8(){!document.hidden&&l8()&&await us(async()=>{let{renew:e}=await import(`./part-CjwUC5gt.js`).then(e=>e.t);return{renew:e}},[]).then(({renew:e})=>e()).catch(()=>{})}var d8=()=>location.reload(),f8=/^pad:/,p8=e=>Array.isArray(e?.names),m8;async function h8(){let e;for(let[t,n]of Object.entries(rl(f8)))try{p8(n)&&await G(`score_pad.restore`,{pad:n}),await P.lasts&&K(n,tl(t))&&ol(t)}catch(t){e=N(`fault-old-pad`,{cause:et(t)}),m8=void 0}return e}var g8=()=>m8??=h8(),_8=1500,ex=Promise.resolve(),tx,nx=()=>nl(`fresh-starts`,{count:0}).count;async function rx(){let e=nx(),t=await G(`progress.kept`,{}),n=P.isShared?await G(`account.fresh_starts`,{}):e;if(n!==e)return n>e&&function(){for(let e of Object.keys(rl(/./)))ol(e),hc.dispatchEvent(new Event(e))}(),il(`fresh-starts`,{count:n}),ng(),rx();let r=rl(_c),i=Object.entries(r).filter(([e,n])=>!K(n,t[e]));i.length&&(t=await G(`progress.keep`,{kept:Object.fromEntries(i)}));for(let[e,n]of Object.entries(t)){let t=tl(e);K(t,r[e]??{})&&!K(t,n)&&_c.test(e)&&il(e,n)}}function ix(){clearTimeout(tx),tx=void 0;let e=ex.then(rx);return ex=e.catch(()=>{}),e}var ax=()=>void ix().catch(()=>{});async function ox(e){await g8(),await ix();for(let e of Object.keys(rl(_c)))ol(e);try{await e(),ng()}finally{await ix().catch(()=>{})}}var sx=new Map,cx=e=>e instanceof Text;function lx(e,t){let n=[...e.childNodes];for(let{addedNodes:e,removedNodes:r,previousSibling:i}of t.reverse())(n=n.filter(t=>![...e].includes(t))).splice(n.indexOf(i)+1,0,...r);return n}function ux(e){for(let{target:t,removedNodes:n}of e){if(!(t instanceof Element)||sx.has(t)||t.closest(`font`))continue;let r=()=>e.filter(e=>e.target===t);[...n].some(cx)&&sx.set(t,lx(t,r()))}}var dx=(e,t)=>e.length===t.length&&e.every((e,n)=>e===t[n]);function fx(e){let t=new Map([...sx.keys()].map(e=>[e,[...e.childNodes]]));for(let[e,t]of sx)e.replaceChildren(...t);let n=new Map([...sx.keys()].map(e=>[e,e.textContent]));e();for(let[e,t]of sx)e.isConnected&&e.textContent===n.get(e)&&dx([...e.childNodes],t)||sx.delete(e);for(let e of sx.keys())e.replaceChildren(...t.get(e)??[])}(function(){let e=new MutationObserver(ux);e.observe(document.body,{childList:!0,subtree:!0}),t.debounceRendering=t=>queueMicrotask(()=>{ux(e.takeRecords()),fx(t),e.takeRecords()})})(),async function(){await P.lasts,ex=ex.then(g8).catch(()=>{}),ax(),al(e=>{_c.test(e)&&(tx??=setTimeout(ax,_8))}),P.isShared&&rg(async()=>{await G(`account.fresh_starts`,{}).catch(nx)!==nx()&&ax()}),document.addEventListener(`visibilitychange`,()=>(tx||!document.hidden)&&ax())}(),P.isShared&&(function(){let e;function t(){e!==mu().path&&(e=mu().path,dg.firstOnThisPage=dg.last+1,pg=!1,gg())}addEventListener(`online`,ng),document.addEventListener(`visibilitychange`,()=>{document.hidden?lh=Date.now():(gh(),uh&&(ch||Date.now()-lh>rh)&&eg())}),rg(gg),addEventListener(`popstate`,t),document.addEventListener(`visibilitychange`,hg),t()}(),u8(),document.addEventListener(`visibilitychange`,u8));var px=document.getElementById(`app`);px&&fe(J(C,{children:[J(function(){let e=nd(),t=a8(e,n8),{pages:n,hasFailed:r}=o8(!t),i=t??(n?a8(e,n)??i8:r&&mm),[a]=dd();return J(`div`,{class:a.fourColours?`four-colours`:``,children:[i&&J(i,{id:e.split(`/`)[2]??``}),J(t8,{})]},e)},{}),P.isShared&&J(function(){let[{live:e,slow:t}]=s8(),[n,r]=L();return R(()=>{(e||t)&&Promise.all([us(()=>import(`./part-CUotJW1p.js`),__vite__mapDeps([4])),gs()]).then(([e])=>r(e),()=>{})},[e,t]),n?J(n.SearchStrips,{}):null},{}),P.isShared&&J(function(){let[{results:e}]=q(`unsent`,{results:[]});return e.length?J(c8,{}):null},{}),J(function(){let[e,t]=L(!1);return R(()=>void P.outdated?.then(()=>t(!0)),[]),e&&J(s4,{title:W(`frame-updated`),onClose:d8,children:[J(`p`,{children:W(`frame-updated-why`)}),J(Z,{label:W(`common-reload`),look:`primary large`,"data-first":!0,onClick:d8})]})},{})]}),px);export{l_ as $,ge as $n,dd as $t,_y as A,uc as An,_p as At,c0 as B,no as Bn,np as Bt,e4 as C,il as Cn,X as Ct,o2 as D,fc as Dn,im as Dt,m2 as E,dc as En,Y as Et,_0 as F,io as Fn,ip as Ft,i1 as G,L as Gn,lf as Gt,e0 as H,B as Hn,_f as Ht,Q as I,eo as In,sp as It,d1 as J,P as Jn,mf as Jt,c1 as K,an as Kn,df as Kt,f0 as L,U as Ln,ap as Lt,py as M,sc as Mn,pp as Mt,fy as N,W as Nn,up as Nt,i2 as O,lc as On,nm as Ot,cv as P,us as Pn,op as Pt,u_ as Q,et as Qn,cd as Qt,u0 as R,ro as Rn,lp as Rt,s4 as S,dl as Sn,sm as St,d2 as T,ul as Tn,am as Tt,p1 as U,rn as Un,hf as Ut,t0 as V,fa as Vn,tp as Vt,r1 as W,z as Wn,gf as Wt,m_ as X,_e as Xn,J as Xt,n1 as Y,tt as Yn,of as Yt,f_ as Z,N as Zn,fd as Zt,l3 as _,sl as _n,dm as _t,g8 as a,id as an,i_ as at,c3 as b,rl as bn,mm as bt,s8 as c,sd as cn,gg as ct,u6 as d,uu as dn,og as dt,ed as en,fe as er,p_ as et,c6 as f,ru as fn,tg as ft,m3 as g,_c as gn,hm as gt,p3 as h,eu as hn,gm as ht,p8 as i,gu as in,a_ as it,hy as j,cc as jn,hp as jt,a2 as k,G as kn,mp as kt,ub as l,fu as ln,_g as lt,h3 as m,gl as mn,ig as mt,ix as n,hu as nn,b as nr,c_ as nt,l8 as o,nd as on,t_ as ot,a6 as p,fl as pn,ng as pt,u1 as q,R as qn,pf as qt,f8 as r,_u as rn,o_ as rt,u8 as s,rd as sn,n_ as st,ox as t,mu as tn,C as tr,d_ as tt,lb as u,du as un,ag as ut,u3 as v,K as vn,fm as vt,n4 as w,q as wn,om as wt,f3 as x,tl as xn,Z as xt,d3 as y,nl as yn,pm as yt,l0 as z,to as zn,cp as zt};